# What goes without saying, so that he does not deny it.

# The steps of a deed, under its verb or its class in verbs.yml: verbs, and nouns that no case need name.
steps:
  steal: touch, handle, hold, have, carry, pick up, pick, lift, move, remove, go
  kidnap: touch, handle, hold, have, carry, move, remove, see, go
  kill: touch, hurt, harm, attack, see, go, body
  attack: touch, see, go, injure
  push: touch, see, go
  stab: touch, see, go, blood
  strangle: touch, see, go, kill, neck, throat
  poison: touch, see, go, give, harm, hurt
  shoot: see, pull, trigger
  knock down, run over, run down: hit, hurt, harm, injure, strike
  blackmail: threaten, demand, ask, money
  disable: touch, handle, see, go
  swap, copy: touch, handle, hold, see
  burn: light, strike, damage, destroy, see, go, match
  destroy: touch, handle, cut, harm, tamper, ruin, see, go
  send: write, type, compose, draft, make
  forge: touch, handle, see
  sell: touch, handle, hold, have, get, take, receive, accept, make, money, cash, payment
  buy: touch, handle, hold, pay, money
  search: lose, mislay
  stumble on, find: see, go, body
  hide: touch, handle, hold, have, carry, move
  discard: touch, handle, hold, have, carry

# The steps of the other party to it.
other steps:
  sell: pay, give, hand, money, cash, payment
  buy: take, get, money, cash

# What he did with any means that he used, and with some kinds of means.
any means: touch, handle, hold, have, pick up, pick, use
means:
  key: unlock, open, door, gate, lock
  petrol, paraffin, fuel, kerosene, diesel: pour, splash, spread
  syringe, needle: inject, needle

# What he did with anyone in whose company he was.
company: talk, speak, chat, say

# Verbs, and the words in which a sentence of his may tell that someone did so.
told as:
  threaten, blackmail, pressure, force, coerce, lean on, bully: >-
    threatened, threats, unless, if we, if i, or he would, or she would, or else, would have written,
    would have told, would have gone, going to the police, going to tell, going to report, to pay
  sack, fire, dismiss, leave, quit, resign: >-
    sacked me, fired me, dismissed me, let me go, laid me off, i resigned, my notice, made redundant
  talk, speak, chat: >-
    put me in touch, introduced me, told me, asked me, warned me, i told, i asked, i warned, we talked,
    we agreed
