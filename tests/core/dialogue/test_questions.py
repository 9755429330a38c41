"""The forms that a question takes."""

from tests.core.dialogue.exchanges import ask, no, table, yes


@table(
    ask("Where did you buy the gun?", has="pub"),
    ask("When did you buy the gun?", has="August 3rd, noon"),
    ask("Who did you sell the painting to?", has="David Turner", lacks="James"),
    ask("What did you drink?", has="coffee"),
    ask("Why did you buy the gun?", has="to interrogate"),
    ask("How did you travel to Pacific City?", has="train"),
    ask("What were you doing on Thursday at noon?", has="sold|selling"),
    ask("Who was with you on Monday at 12:30 pm?", has="James"),
)
def test_each_role_can_be_asked_for(exchange):
    exchange.check()


@table(
    yes("Did you buy a gun at the pub on Monday?"),
    no("Did you buy a gun at the park?"),
    no("Did you buy a gun on Tuesday?"),
    yes("Were you in Pacific City on Thursday at noon?"),
    yes("Were you at the mall on Monday at 10:15 am?"),
    yes("Were you alone on Wednesday at 4:15 am?"),
    no("Were you alone on Thursday at noon?", has="David"),
    yes("Did you meet anyone on Wednesday evening?", has="James"),
    no("Did you meet anyone on Thursday evening?"),
    yes("Did you buy something at the pub?", has="gun"),
    no("Did you sell anything on Monday?"),
)
def test_yes_needs_every_condition(exchange):
    exchange.check()


@table(
    ask("Where is the gallery?", has="mall"),
    ask("Who is David Turner?", has="collector"),
    ask("Where does David live?", has="Pacific City"),
    ask("How do you know James?", has="school"),
    ask("What is the painting worth?", has="three thousand"),
    ask("How far is Pacific City?", has="four hours"),
    ask("Do you have any debts?", has="rent"),
    ask("What are you called?", has="Peter Sanders"),
)
def test_knowledge(exchange):
    exchange.check()


@table(
    yes("Didn't you buy a gun?"),
    yes("You sold the painting, didn't you?"),
    no("You sold the gun, didn't you?"),
    ask("You didn't go to the park, did you?", has="park", lacks="didn't, wasn't"),
    yes("So you bought the gun from James."),
    no("You were at the park on Monday?"),
    yes("You bought a gun, right?"),
)
def test_negative_tag_and_declarative_questions(exchange):
    exchange.check()


@table(
    ask("We know you bought a gun. Where did you get it?", has="pub"),
    ask("You were seen in the alley on Tuesday. Who was with you?", has="delivery guy"),
    ask("Could you tell me where you sold the painting?", has="park"),
    ask("I'd like to know who sold you the gun.", has="James"),
    yes("I wonder whether you took a train on Thursday."),
    ask("Do you remember when you drank the coffee?", has="August 3rd"),
)
def test_preambles_and_indirect_requests(exchange):
    exchange.check()


@table(
    ask("Tell me about James.", has="friend|seller"),
    ask("Tell me about the sale.", has="sold, David"),
    ask("Walk me through Monday morning.", has="coffee, eavesdropped, researched"),
    ask("Take me through Wednesday evening.", has="talked, number, called", lacks="stole"),
)
def test_an_account_is_in_order(exchange):
    exchange.check()


@table(
    ask("Did you sell the painting to James or David?", has="David", lacks="James"),
    ask("Did you buy the gun on Monday or Tuesday?", has="August 3rd|Monday", lacks="August 4th"),
    ask("Were you at home or at the pub on Wednesday at 8:15 pm?", has="pub", lacks="home"),
    ask("Did you buy or steal the painting?", has="stole", lacks="bought"),
    ask("Where and when did you buy the gun?", has="pub, August 3rd"),
    ask("Who sold you the gun, and why did you buy it?", has="James, to interrogate"),
    ask("Where did you drink coffee? Who bought the painting?", has="coffee shop, David"),
)
def test_alternatives_and_two_questions_at_once(exchange):
    exchange.check()


@table(
    ask("Why did you sell the painting to James?", has="David", act="answer|unknown"),
    ask("When did you buy the gun from David?", has="didn't|never", act="answer|unknown"),
    ask("Why were you at the park on Monday?", has="wasn't", act="answer|unknown"),
    ask("Who did you sell the gun to?", has="didn't|never, gun", act="answer|unknown"),
)
def test_a_false_premise_is_corrected(exchange):
    exchange.check()


@table(
    yes("Did James give you David's number?"),
    yes("Did James sell you a gun?"),
    no("Did David sell you a gun?"),
    no("Did James buy a gun from you?"),
    yes("Did David buy the painting from you?"),
    ask("Who bought the painting?", has="David"),
    no("Did James steal the painting?"),
    no("Did the delivery guy follow you?"),
    ask("When did the delivery arrive?", has="August 4th, 4 pm"),
)
def test_other_subjects_and_converse_verbs(exchange):
    exchange.check()


@table(
    ask("What did you buy from James?", has="gun"),
    ask("What did you do with the gun?", has="intimidated", lacks="painting"),
    ask("Who did you intimidate with the gun?", has="delivery guy", lacks="James"),
    ask("Where did you get the gun?", has="pub", lacks="alley"),
    ask("Where did you get the painting?", has="gallery", lacks="park"),
    ask("When was the robbery?", has="August 5th, 4 am"),
    ask("Where did the sale take place?", has="park"),
)
def test_a_word_with_several_parts_to_play(exchange):
    exchange.check()


@table(
    ask("Good morning.", act="social"),
    ask("Thanks a lot.", act="social"),
    ask("How are you today?", act="social"),
)
def test_courtesies(exchange):
    exchange.check()
