"""Words as people type them."""

from dataclasses import replace
from functools import cache

from tests.core.dialogue.exchanges import ask, no, table, yes
from tests.core.playing import shipped


@table(
    ask("Wehre did you sell the paintnig?", has="park"),
    ask("where were you on wensday at 8:15pm", has="pub"),
    yes("Did you rob the galery?"),
    ask("Who is Davdi Turner?", has="collector"),
    ask("whats the painting worth", has="three thousand"),
    ask("WHO SOLD YOU THE GUN", has="James"),
    yes("you bought a gun didnt you"),
    yes("Didn’t you go to the Hog’s Head?"),
)
def test_typos_and_no_punctuation(exchange):
    exchange.check()


@table(
    yes("did u nick the painting"),
    ask("where'd ya get the gun", has="pub"),
    ask("Um, so, like, where did you, uh, sell the painting?", has="park"),
    ask("Okay Peter, look, who sold you the gun, mate?", has="James"),
    ask("Where were you on August third at twelve thirty?", has="pub"),
)
def test_slang_fillers_and_numbers_as_words(exchange):
    exchange.check()


@table(
    ask("Where did you meet Turner?", has="park"),
    ask("Where did you meet Mr Miller?", has="pub"),
    ask("Who is Jimmy?", has="friend|seller"),
    ask("Did you follow your neighbour?", has="delivery guy", agrees=True),
    ask("Where does the buyer live?", has="Pacific City"),
    ask("Where does the man who sold you the gun live?", has="Rose Town"),
    yes("Did you meet your friend on Monday?"),
    no("Did you meet David Miller?", act="answer|unknown"),
)
def test_parts_of_names_and_descriptions(exchange):
    exchange.check()


@cache
def without_synonyms():
    case = shipped("painting")
    entities = {key: replace(entity, synonyms=()) for key, entity in case.entities.items()}
    return replace(case, entities=entities)


@table(
    yes("Did you purchase a pistol?"),
    yes("Did you buy a weapon?"),
    yes("Did you threaten the delivery guy?"),
    yes("Did you speak with James?"),
    yes("Were you at the bar on Monday?"),
    ask("Who did you sell the picture to?", has="David"),
    no("Did you buy a knife?"),
    no("Did you drink tea?"),
)
def test_everyday_synonyms_need_no_author(exchange):
    exchange.check(without_synonyms())
