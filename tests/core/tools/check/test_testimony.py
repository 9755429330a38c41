"""A case whose only proof is what one suspect can be brought to say of another."""

from suspect_core.tools.check.review import review

CASE = """
version: 1
briefing:
  text: A ring was stolen from the shop on May 31st, between 10 and 11 am.
  establishes: [{event: theft, shows: [action, theme, place, time]}]
suspects:
  ann: {name: Ann, guilty: true, home: house}
  bob: {name: Bob, home: flat}
places: {house: Ann's house, flat: Bob's flat, shop: the shop}
things: {ring: a ring}
events:
  - id: theft
    time: 2024-05-31 10:00 to 11:00
    subject: ann
    action: steal
    theme: ring
    place: shop
    incriminatory: 95
    witnesses: bob
  - {id: nap, time: 10:00 to 11:00, subject: bob, action: doze, place: shop, incriminatory: 20}
evidence:
  camera:
    text: A camera shows Bob dozing at the shop.
    establishes: [{event: nap, shows: [subject, action, place, time]}]
"""


def reviewed(tmp_path, text):
    (tmp_path / "ring.yml").write_text(text)
    return review(tmp_path / "ring.yml")


def test_the_walkthrough_breaks_the_witness_and_then_compares(tmp_path):
    result = reviewed(tmp_path, CASE)
    verbs = [move.split()[0] for move in result.walkthrough]
    assert result.diagnostics == ()
    assert verbs.index("Show") < verbs.index("What") < verbs.index("Compare")


def test_without_the_witness_it_cannot_be_won(tmp_path):
    result = reviewed(tmp_path, CASE.replace("    witnesses: bob\n", ""))
    assert "unwinnable" in {each.code.value for each in result.diagnostics}
