"""Questions of when: by the clock, by the calendar and by other events."""

from tests.core.dialogue.exchanges import ask, no, table, yes
from tests.core.playing import shipped

GUN = "When did you buy the gun?"
MONDAY = "Where were you on Monday at 10:15 am?"


@table(
    ask("Where were you yesterday at noon?", has="park"),
    ask("Where were you two days ago at 8:15 pm?", has="pub"),
    ask("Where were you the day before yesterday at 20:15?", has="pub"),
    ask("Where were you last Monday at 12:30?", has="pub"),
    ask("Where were you on 2020-08-05 at 04:15?", has="gallery"),
    ask("Where were you on the fifth of August at quarter past four am?", has="gallery"),
    ask("Where were you on Wednesday at eight fifteen in the evening?", has="pub"),
    ask("Where were you on Tuesday at midnight?", has="home"),
    ask("Where were you on Tuesday morning?", has="mall", lacks="alley"),
    ask("Where were you on Tuesday afternoon?", has="alley"),
    ask("Where were you on Wednesday evening?", has="pub", lacks="gallery"),
    ask("Where were you on Tuesday night?", has="gallery", lacks="pub"),
)
def test_days_hours_and_parts_of_a_day(exchange):
    exchange.check()


@table(
    ask("Where were you on Saturday at 4:15 am?", has="jewelry shop"),
    ask("Where were you yesterday at 11:30 am?", has="Gary's Pub"),
)
def test_each_case_has_its_own_calendar(exchange):
    exchange.check(shipped("necklace"))


@table(
    ask("Where were you on Wednesday at 4 am?", has="gallery", lacks="home"),
    ask("Where were you on Wednesday at 4:30 am?", has="home", lacks="gallery"),
    no("Were you at the pub on Wednesday from 9 to 11 pm?"),
    yes("Were you at the pub on Wednesday from 7 to 8:01 pm?"),
    yes("Were you at the pub on Monday between 11 and 1?"),
    no("Were you at the pub on Monday before noon?"),
    no("Were you at the pub on Monday after 1 pm?"),
)
def test_a_range_includes_its_start_and_not_its_end(exchange):
    exchange.check()


@table(
    ask(MONDAY, "Where were you at 12:30?", has="pub", lacks="park"),
    ask("What did you do on Thursday?", "Where were you at 11:45 am?", has="park"),
    ask(GUN, "Where were you an hour later?", has="mall"),
    ask(MONDAY, "Where were you two hours later?", has="pub"),
    ask(GUN, "Where were you that night?", has="home", lacks="gallery"),
    ask(GUN, "Where were you the next morning?", has="mall", lacks="coffee shop"),
)
def test_a_time_builds_on_the_one_under_discussion(exchange):
    exchange.check()


@table(
    ask("What did you do before you bought the gun?", has="looking up", lacks="watching"),
    ask("What did you do after buying the gun?", has="watching", lacks="looking up"),
    ask("Where did you go after the robbery?", has="home"),
    ask("Where were you an hour before the sale?", has="train|travelling|traveling|travelled"),
    ask("Where were you during the robbery?", has="gallery"),
    ask(GUN, "What did you do next?", has="watching"),
    ask(GUN, "And before that?", has="looking up"),
    ask("Until when did you watch the gallery on Monday?", has="7 pm"),
    yes("Did you buy the gun before the robbery?"),
    no("Did you buy the gun after the robbery?"),
)
def test_a_time_can_hang_on_an_event(exchange):
    exchange.check()


@table(
    ask("How long were you at the pub on Monday?", has="an hour"),
    ask("How long did you watch the gallery on Tuesday?", has="eight and a half hours"),
    ask("How long did the robbery take?", has="half an hour"),
    ask("How often did you go to the pub?", has="twice|two times"),
    ask("How many times did you meet David?", has="once"),
    ask("When did you first meet James?", has="school", lacks="Wednesday"),
    ask("When was the first time you saw James this week?", has="Monday", lacks="Wednesday"),
    ask("When did you last see James?", has="Wednesday", lacks="Monday"),
    ask("When were you at the pub the second time?", has="Wednesday", lacks="Monday"),
)
def test_lengths_counts_and_order(exchange):
    exchange.check()


@table(
    ask("Where were you on July 5th at 4:15 am?", act="unknown", lacks="gallery"),
    ask("Where were you on August 5th 2019 at 4:15 am?", act="unknown", lacks="gallery"),
    ask("Where were you on August 35th at noon?", act="unknown|clarify", lacks="pub, park"),
    ask("Where were you on Wednesday at 27:15?", act="unknown|clarify", lacks="home, pub"),
)
def test_a_time_outside_the_case_is_not_moved_into_it(exchange):
    exchange.check()
