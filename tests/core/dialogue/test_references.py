"""Questions that lean on what has just been said."""

from tests.core.dialogue.exchanges import ask, no, table, yes

GUN = "Did you buy a gun?"
SALE = "Did you sell the painting?"
PUB = "Where were you on Monday at 12:30 pm?"


@table(
    ask(GUN, "Where did you buy it?", has="pub"),
    ask("Who is David?", "Where did you meet him?", has="park"),
    ask(PUB, "What did you buy there?", has="gun"),
    ask("When did you sell the painting?", "Who was with you then?", has="David"),
    ask("Did you steal the painting?", "Who bought it?", has="David"),
)
def test_it_him_there_and_then(exchange):
    exchange.check()


@table(
    ask("Who bought the painting?", "Where does he live?", has="Pacific City"),
    ask("What did you buy from James?", "Why did you buy it?", has="to interrogate"),
    ask("Who is James?", "Who is David?", "Where does he live?", has="Pacific City"),
    ask("Who is the gallery owner?", "Who is James?", "How do you know her?", has="by sight"),
    ask("Who is James?", "Who is the gallery owner?", "How do you know him?", has="school"),
    ask("Did you buy a gun from James?", "Where does he live?", has="Rose Town"),
    ask(GUN, "Thank you.", "Where did you buy it?", has="pub"),
)
def test_a_pronoun_goes_by_kind_gender_and_recency_in_the_words_of_both(exchange):
    exchange.check()


@table(
    ask(GUN, "Why?", has="to interrogate"),
    ask(GUN, "Where?", has="pub"),
    ask(GUN, "When?", has="August 3rd"),
    ask(GUN, "From whom?", has="James"),
    ask(PUB, "Who with?", has="James"),
    ask(PUB, "For how long?", has="an hour"),
    ask(SALE, "Why?", has="to get paid"),
    ask(SALE, "Why?", "Why?", has="rent"),
)
def test_bare_follow_ups(exchange):
    exchange.check()


@table(
    ask(PUB, "And on Tuesday?", has="mall", lacks="pub"),
    ask(PUB, "And at 10:15 am?", has="coffee shop"),
    ask("Where does James live?", "What about David?", has="Pacific City"),
    no(SALE, "And the gun?"),
    yes("Were you at the pub on Tuesday?", "And Wednesday?"),
)
def test_ellipsis(exchange):
    exchange.check()


@table(
    ask("Where were you on the 4th at 4:15 am?", "No, I meant the 5th.", has="gallery"),
    ask("Where does James live?", "Sorry, I mean David.", has="Pacific City"),
    ask("Where were you on Wednesday at 8:15 am?", "I meant pm.", has="pub"),
    ask(PUB, "Say that again.", has="pub"),
    ask(PUB, "What do you mean?", has="pub"),
    ask(PUB, "Say that again.", "Who with?", has="James"),
)
def test_repair(exchange):
    exchange.check()
