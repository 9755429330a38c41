"""Roundabout ways to ask, and words that must not be passed over."""

from tests.core.dialogue.exchanges import ask, no, table, yes
from tests.core.playing import start, verdict

CAFE = "Where were you on Monday at 10:20 am?"


@table(
    yes("Does the gun belong to you?"),
    yes("Are you old friends with James?"),
    yes("Did you go from home to the gallery?"),
    yes("Did you speak to David on the phone?"),
    ask("How do you get along with James?", has="friend"),
    ask("List all the things you bought on Monday.", has="gun"),
    ask("What did you get from James on Monday?", has="gun"),
    ask("Was it Tuesday or Wednesday when you rang David?", has="David", lacks="neither"),
    ask("Was the gun lent to you, or did you buy it?", has="bought"),
    ask("Where were you on Wednesday at ten after four in the morning?", has="gallery"),
    ask("Did you buy a gun?", "Because?", has="to interrogate"),
    ask(CAFE, "What did you order?", has="coffee", lacks="gun"),
    ask("Where does David live?", "Were you there on Thursday?", has="Pacific City"),
)
def test_roundabout_questions(exchange):
    exchange.check()


@table(
    ask("Which weapons did you buy?", has="gun", lacks="ticket"),
    no("Do you own a rifle?", has="own a rifle", act="answer|unknown"),
    no("Did anyone go to Pacific City with you?"),
    ask("You bought the gun to hunt rabbits.", lacks="yes", act="answer|unknown|clarify"),
    ask("Where was the second meeting?", has="alley", lacks="interrogated"),
)
def test_every_word_counts(exchange):
    exchange.check()


@table(
    ask("My name is Inspector Adeyemi.", lacks="Adeyemi", act="social"),
    ask("If you own up you can go home.", act="social|fallback"),
    ask("Did you buy a gun?", "Thanks, that's it.", lacks="gun", act="social"),
)
def test_remarks_ask_nothing(exchange):
    exchange.check()


@table(
    ask("What tine did you sell the painting?", has="11:30 am"),
    ask("When did you get hone on Thursday?", has="6:15 pm"),
    no("Did you buy a bun?"),
)
def test_a_slip_of_one_key_is_mended_unless_it_names_a_thing(exchange):
    exchange.check()


@table(
    ask("What were you doing at half past midnight on Wednesday?", has="preparing"),
    ask("Where were you on Wednesday from midnight to six?", has="gallery"),
    ask("Think back to Monday and tell me what you bought that day.", has="gun", lacks="ticket"),
    ask("Where did you go from the pub on Monday?", has="mall", lacks="pub"),
)
def test_which_day_an_hour_belongs_to(exchange):
    exchange.check()


@table(
    ask("What did you steal and what is it worth?", has="painting, three thousand"),
    ask("Who has the painting now?", has="David"),
    ask("Day and place of the sale.", has="August 6th, park"),
    yes("It is true, is it not, that you bought a gun?"),
    yes("You bought a gun, which is a serious matter."),
    no("A witness says that sale happened on Monday."),
)
def test_two_things_in_one_sentence(exchange):
    exchange.check()


def test_a_fact_that_denies_in_its_own_words_gets_no_yes():
    assert verdict(start("necklace").say("Do you have any debts?")) is not True
    assert verdict(start("necklace", mode="honest").say("Do you have any debts?")) is True


@table(
    ask("Did you buy a gun?", "Hmm. I'm not sure I believe you.", lacks="yes", act="social"),
    ask("Where does that woman live?", lacks="I live", act="clarify|unknown"),
)
def test_he_does_not_answer_what_was_not_asked(exchange):
    exchange.check()


@table(
    ask("How long have you lived in Rose Town?", has="live", lacks="hours", act="answer|unknown"),
    ask("What were you doing hanging round the mall on Tuesday?", has="watching"),
    ask("Will you allow us to search your house?", lacks="didn't", act="social|fallback"),
)
def test_a_stock_police_question_is_not_taken_word_for_word(exchange):
    exchange.check()
