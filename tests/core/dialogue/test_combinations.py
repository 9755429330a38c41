"""Questions compose: any focus with any conditions, anchors and references, on any case."""

from tests.core.dialogue.exchanges import ask, no, table, yes
from tests.core.playing import shipped


@table(
    ask("could u tell me where u went after u met james the second time", has="home"),
    ask("Who is David?", "How long were you with him, and where?", has="an hour, park"),
    ask("Did you buy a gun?", "Who did you threaten with it the next day?", has="delivery guy"),
    yes("Who is James?", "You saw him again after the robbery, didn't you?"),
    no("Who is David?", "You met him before the robbery, didn't you?"),
    ask("Where were you on Monday at 12:30 pm?", "When did you go there again?", has="August 5th"),
    ask("Apart from the gun, what did you buy?", has="ticket", lacks="gun"),
    ask("Who did you meet on Thursday?", "And the day before?", has="James", lacks="David"),
)
def test_on_the_painting(exchange):
    exchange.check()


@table(
    ask("Who delivered the necklace?", has="delivery guy"),
    ask("Who delivered the necklace?", "Did you follow him?", "Why?", has="where the necklace"),
    ask("How long did you wait for the train?", has="eight and a half hours"),
    ask("Where were you at midnight on Saturday?", has="station"),
    ask("When did you last meet Jaime, and what did he give you?", has="March 5th, number"),
    ask("What did you do right after the theft?", has="researched"),
    no("John sold you the necklace, didn't he?"),
    ask("Was it Jaime or John who bought the necklace?", has="John", lacks="Jaime"),
    ask("How much did the buyer pay you?", has="eight thousand"),
    ask("How many times were you in the alley?", has="twice|two times"),
)
def test_on_the_necklace(exchange):
    exchange.check(shipped("necklace"))
