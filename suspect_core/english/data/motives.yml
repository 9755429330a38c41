# The motives that any case may have. Each can be picked with a charge, by its key here.
# `names` are the words for it in general, and `signs` mark a right answer as being of its kind.
kinds:
  for money:
    names: money, cash, greed, greedy, gain, profit, financial, finances, broke, rich
    signs: >-
      pay, paid, debt, owe, rent, sell, fee, inherit, inheritance, insurance, loan, mortgage,
      afford, fortune, legacy, bill, ransom, bankrupt
  to hide something:
    names: hide, conceal, cover, secret, silence, quiet, tracks
    signs: expose, exposure, blackmail, audit, discover, reveal, denounce, scandal
  out of anger or revenge:
    names: revenge, anger, angry, rage, fury, furious, spite, grudge, hate, hatred, payback, temper
    signs: avenge, punish, resent, humiliate, insult, quarrel
  out of love or jealousy:
    names: love, jealousy, jealous, passion, envy, envious
    signs: lover, affair, marry, rival, unfaithful
  to protect someone:
    names: protect, shield, loyalty, defend
    signs: rescue, spare
  out of ambition:
    names: ambition, ambitious, pride, career, glory
    signs: win, promotion, prize, fame, reputation
  by accident:
    names: accident, accidental, accidentally, mistake, carelessness, careless, mishap, unintentional
    signs: fault, faulty, error

# These say nothing about how or why.
idle: >-
  because, since, use, using, order, reason, motive, means, method, way, need, want, try, would,
  could, through, can, must, own, another, other, else, go, take, give, keep, into, over, off, after,
  before, more, much, lot, charge, arrest, under, hereby, formally, release, let, free, everyone,
  everybody, nobody, case, close, guilty, innocent, crime, evidence, proof, strength, basis, base,
  ground, mr, mrs, ms, miss, sir, know, believe, right, okay, ok, well, enough, going, thing

# These lead from the accused to the grounds.
grounds: with, for, because, since, as, on

# Names of crimes, which only say what the charge is.
offences: >-
  murder, manslaughter, homicide, arson, theft, burglary, robbery, fraud, embezzlement, forgery,
  assault, blackmail, bribery, kidnapping, vandalism, sabotage, larceny, criminal, damage, count

# An item of one of these kinds can be picked as the means.
tools: tool, implement, weapon, device, poison, drug, fuel

confession: confess, confession, admit, admission
