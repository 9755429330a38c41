# Words by which a sentence can hold the kind of thing that a question asks for.
signs:
  ask_amount: >-
    much, many, few, several, nothing, none, half, couple, dozen, enough, cheap, free, penny,
    little, lot, bit, fortune, anything, everything, pittance, plenty
  ask_count: many, few, several, all, none, no, couple, dozen, once, twice, every, never, only, both
  ask_where: >-
    in, at, on, under, behind, inside, outside, into, from, to, near, by, beside, over, down, up, with,
    home, here, there, upstairs, downstairs, away, abroad, gone, have, next, across, off
  ask_when: &when >-
    once, twice, every, never, always, moment, minute, hour, day, night, week, weekend, fortnight,
    month, year, morning, afternoon, evening, winter, spring, summer, autumn, ago, since, until, till,
    after, before, when, while, early, late, usual, school, noon, midnight, today, yesterday, tomorrow,
    tonight, christmas, easter, term, dawn, dusk, soon, monday, tuesday, wednesday, thursday, friday,
    saturday, sunday, january, february, march, april, may, june, july, august, september, october,
    november, december
  ask_until: *when
  ask_duration: >-
    second, moment, minute, hour, day, night, week, weekend, fortnight, month, year, life, morning,
    afternoon, evening, winter, spring, summer, autumn, term, ago, since, until, till, always, never,
    long, school, childhood
  person: me, mine, nobody, anybody, anyone, everyone, everybody, someone, people, alone, us
  reason: >-
    because, so, since, as, for, to, want, need, mean, afraid, fear, would, could, must, why, reason,
    sake, enough, too, case, hope, think, like
  manner: >-
    by, with, through, use, from, in, into, inside, over, under, off, out, down, behind,
    well, badly, nicely, fine
  # "With what?", "About what?", "What for?"
  what with: with, use, by, in, into, on, down, off, to, under, behind, through
  what about: about, over, that, say, tell, ask, want, discuss, of, whether
  what for: for, to, because, so, over
  # By topic.
  fate: >-
    is, are, it's, they're, he's, she's, still, now, back,
    go, put, hide, throw, drop, dump, bury, burn, leave, stash, toss, sink, sell, give, spend,
    pay, lose, push, stuff, tip, wash, wipe, return, send, post, hand, shred, tear
  conversation: &said >-
    say, tell, ask, talk, speak, discuss, chat, about, word, call, answer, offer, promise, agree,
    refuse, want, would, laugh, shout, grumble, complain, warn, threaten, beg, admit, deny, mention,
    conversation, argue, price, invite, thank, accuse, explain, order, suggest
  origin: >-
    from, off, out, buy, find, give, lend, borrow, bring, own, keep, hang, belong, inherit, make,
    cut, copy, take, leave, come, already, mine
  informant: &learnt >-
    tell, say, hear, overhear, see, read, learn, notice, watch, mention, find, show, look, word, news,
    announce, ask, listen, everybody, everyone, because, letter
  news: *learnt
  what say: *said
  vantage: >-
    see, sight, view, look, watch, face, overlook, hide, behind, dark, light, window, near, far, hear,
    notice, yard, metre, foot, clear, opposite
  feeling: >-
    feel, sorry, sad, glad, happy, angry, afraid, frighten, fear, hate, love, like, miss, upset, shock,
    ashamed, proud, worry, mind, care, think, hurt, bitter, relieve, sick, wish, cry, fond, bear, heart
  future: shall, ll, won't, going, mean, plan, hope, intend, want, suppose, expect, tomorrow, next

# Kinds of sum, none of which answers a question on another.
sums:
  - owe, debt, behind, arrears, outstanding, overdraft, mortgage, loan, borrow
  - earn, wage, salary, income, pension
  - worth, value, insure
