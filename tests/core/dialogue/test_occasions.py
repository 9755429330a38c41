"""He answers for the occasion in hand, and only with an event that holds what is asked for."""

from functools import cache
from pathlib import Path

from suspect_core import load_case
from tests.core.dialogue.exchanges import ask, no, table, yes

THEFT = "Did you steal the chalice?"


@cache
def vestry():
    return load_case(Path(__file__).with_name("vestry.yml"))


@table(
    ask("What time did you get home?", has="11:15 pm", lacks="5:15 pm, 9:15 pm"),
    ask(THEFT, "When did you get back?", has="11:15 pm", lacks="9:15 pm"),
    ask("When did you play chess?", "When did you get home?", has="9:15 pm", lacks="11:15 pm"),
    ask("When did you last see Nora?", has="9 pm", lacks="7 pm"),
    ask("When did you last speak to Nora?", has="9 pm"),
    ask(THEFT, "What did you do next?", has="drove home in the blue Saab", lacks="Monday"),
    ask(THEFT, "What did you do when you got home?", has="bed"),
    ask("Where did you go after you played chess?", has="home"),
    yes(THEFT, "Did you see Nora?", has="earlier", lacks="Felix"),
    ask("What time did you leave work?", has="5 pm"),
    no("When did you play chess?", "Did you go back to the Swan?"),
    yes(THEFT, "Did you go straight home?"),
    no("Have you ever stolen anything before?"),
    no("Did you go back to the bakery on Monday night?", lacks="on my way"),
    no("Did you leave the house on Monday between 11:15 pm and midnight?"),
)
def test_he_answers_for_the_occasion_in_hand(exchange):
    exchange.check(vestry())


ANY = "answer|unknown|clarify|social"


@table(
    ask(THEFT, "Where did you keep it overnight?", has="home", lacks="chapel"),
    ask(THEFT, "Where did you hide it?", has="home"),
    ask(THEFT, "How did you carry it?", lacks="crowbar", act=ANY),
    ask(THEFT, "What did you do with the crowbar afterwards?", lacks="not then, stole", act=ANY),
    ask(THEFT, "Was there something wrong with it?", lacks="stole", act=ANY),
    ask("Where were you on Monday at 10 pm?", "Where at home?", lacks="I was at home", act=ANY),
    ask("Where was Nora on Monday at 8 pm?", has="with me", lacks="with Nora"),
)
def test_an_event_must_hold_what_is_asked_for(exchange):
    exchange.check(vestry())
