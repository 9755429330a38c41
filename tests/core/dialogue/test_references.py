"""What a pronoun, a fragment or a bare hour refers to."""

from tests.core.dialogue.exchanges import ask, table
from tests.core.playing import shipped

PUB = "Where were you on Wednesday at 8 pm?"


@table(
    ask(PUB, "Where do you live?", "Who with?", has="alone", lacks="James"),
    ask(PUB, "Do you know James?", "How long?", lacks="hour"),
    ask(PUB, "Two days watching the gallery. Why?", lacks="each other, catch up"),
    ask(PUB, "Now Thursday. Walk me through it.", has="train", lacks="football"),
    ask(PUB, "Can anyone confirm that?", "What about Thursday?", has="train"),
)
def test_a_fragment_leans_on_what_was_said_last(exchange):
    exchange.check(mode="lying")


@table(
    ask("Tell me about him.", has="employer"),
    ask("Who is Emeric?", "Tell me about the dead man.", has="employer"),
    ask("Miss Marchant, what sort of man was Grimshaw?", has="employer", lacks="husband"),
    ask("What did you do after 10:30?", lacks="office, 6 pm"),
)
def test_the_crime_settles_who_and_which_hour(exchange):
    exchange.check(shipped("waxworks"), mode="lying")


@table(
    ask("Would you mind telling me how you spent Monday afternoon?", has="gallery"),
    ask("Have you travelled to Pacific City by bus or by train?", has="train", lacks="no"),
    ask("Do you know James?", "How do you know him?", has="school"),
)
def test_a_polite_or_repeated_question_gets_its_fact(exchange):
    exchange.check()
