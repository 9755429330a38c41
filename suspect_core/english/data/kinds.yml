# Words by which a sentence can hold the kind of thing that a question asks for.
signs:
  ask_amount: >-
    much, many, few, several, all, nothing, none, half, couple, dozen, enough, cheap, free, penny,
    little, lot, bit, fortune, anything, everything, pittance, plenty
  ask_count: many, few, several, all, none, no, couple, dozen, once, twice, every, never, only, both
  ask_where: >-
    in, at, on, under, behind, inside, outside, into, from, to, near, by, beside, over, down, up, with,
    home, here, there, upstairs, downstairs, away, abroad, gone, have, next, across, off
  time: >-
    once, twice, every, never, always, second, moment, minute, hour, day, night, week, weekend,
    fortnight, month, year, life, morning, afternoon, evening, winter, spring, summer, autumn, ago,
    since, until, till, after, before, when, while, early, late, usual, school, noon, midnight, long,
    today, yesterday, tomorrow, tonight, christmas, easter, term, dawn, dusk, soon, clock
  person: me, mine, nobody, anybody, anyone, everyone, everybody, someone, people, alone, us
  reason: >-
    because, so, since, as, for, to, want, need, mean, afraid, fear, would, could, must, why, reason,
    sake, enough, too, case, hope, think, like
  manner: >-
    by, with, through, use, from, in, into, inside, over, under, off, out, down, behind,
    well, badly, nicely, fine
  # "With what?", "About what?", "What for?"
  with: with, use, by, in, into, on, down, off, to, under, behind, through
  about: about, over, that, say, tell, ask, want, discuss, of, whether
  for: for, to, because, so, over
  # By topic.
  fate: >-
    is, are, it's, they're, he's, she's, still, now, back,
    go, put, hide, throw, drop, dump, bury, burn, leave, stash, toss, sink, sell, give, spend,
    pay, lose, push, stuff, tip, wash, wipe, return, send, post, hand, shred, tear
  conversation: >-
    say, tell, ask, talk, speak, discuss, chat, about, word, call, answer, offer, promise, agree,
    refuse, want, would, laugh, shout, grumble, complain, warn, threaten, beg, admit, deny, mention,
    conversation, argue, price, invite, thank, accuse, explain, order, suggest
  origin: >-
    from, off, out, buy, find, give, lend, borrow, bring, own, keep, hang, belong, inherit, make,
    cut, copy, take, leave, come, already, mine
  informant: >-
    tell, say, hear, overhear, see, read, learn, notice, watch, mention, find, show, look, word, news,
    announce, ask, listen, everybody, everyone, because, letter
  future: shall, ll, going, mean, plan, hope, intend, want, suppose, expect, tomorrow, next

# Kinds of sum, none of which answers a question on another.
sums:
  - owe, debt, behind, arrears, outstanding, overdraft, mortgage, loan, borrow
  - earn, wage, salary, income, pension
  - worth, value, insure
