"""A wrong answer is worse than a question back."""

from tests.core.dialogue.exchanges import ask, no, table


@table(
    ask("Why?", act="clarify"),
    ask("Where did you buy it?", act="clarify"),
    ask("Where does she live?", act="clarify"),
    ask("What did you do there?", act="clarify"),
    ask("Where were you then?", act="clarify"),
    ask("Who is James?", "Where does she live?", act="clarify", lacks="Rose Town"),
)
def test_he_asks_when_there_is_nothing_to_refer_to(exchange):
    exchange.check()


@table(
    ask("Where were you at 12:15 pm?", act="clarify", has="day"),
    ask("What did you do in the afternoon?", act="clarify", has="day"),
    ask("Where were you?", act="clarify"),
)
def test_he_asks_which_day_in_place_of_a_flood(exchange):
    exchange.check()


@table(
    ask("Where were you at 12:15 pm?", "Thursday.", has="park", lacks="pub"),
    ask("Where were you at 12:15 pm?", "The 3rd.", has="pub", lacks="park"),
    ask("Where did you meet him?", "David.", has="park"),
    ask("Where did you buy it?", "The gun.", has="pub"),
    ask("Where is the station?", act="clarify", has="Rose Town, Pacific City"),
    ask("Where is the station?", "The second one.", has="Pacific City", lacks="Rose Town"),
    ask("Where is the station?", "The Pacific City one.", has="Pacific City"),
    ask("Where were you at 12:15 pm?", "Who is David?", has="collector"),
)
def test_the_answer_to_his_own_question_completes_the_first(exchange):
    exchange.check()


@table(
    ask("Who is Marguerite?", act="unknown", has="Marguerite"),
    ask("Where is the lighthouse?", act="unknown", has="lighthouse"),
    ask("When did you buy the trombone?", act="unknown|answer", has="trombone", lacks="gun"),
    ask("What did you buy at the casino?", act="unknown|answer", has="casino", lacks="ticket"),
    ask("Where were you on Blursday at noon?", act="unknown|clarify", lacks="pub, park"),
    no("Did you buy a gun from Marguerite?", act="unknown|answer"),
    no("Did you sell the painting in Lisbon?", act="unknown|answer"),
    no("Did you travel to Pacific City by helicopter?", act="unknown|answer"),
)
def test_a_word_that_he_does_not_know_is_never_dropped(exchange):
    exchange.check()


@table(
    ask("Where were you on July 5th at 4:15 am?", act="unknown", lacks="gallery"),
    ask("Where were you on August 5th 2019 at 4:15 am?", act="unknown", lacks="gallery"),
    ask("Where were you on August 35th at noon?", act="unknown|clarify", lacks="pub, park"),
    ask("Where were you on Wednesday at 27:15?", act="unknown|clarify", lacks="home, pub"),
)
def test_a_time_outside_the_case_is_not_moved_into_it(exchange):
    exchange.check()
