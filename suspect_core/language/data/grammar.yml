# The closed classes of words. Those written without spaces come from idioms.yml.
question words:
  place: where
  time: when
  end: untilwhen
  duration: howlong
  count: howoften, howmany
  reason: why
  manner: how
  agent: who, whose
  theme: what, which

auxiliaries:
  be: am, is, are, was, were, be, been, being
  do: do, does, did
  have: have, has, had
  modal: will, would, can, could, shall, should, may, might, must
present: am, is, are, do, does, will, can, shall, should, would, could, have, has

pronouns:
  you: you, yourself
  i: i, we, me, us, myself
  he: he, him, himself
  she: she, her, herself
  they: they, them, both
  it: it, yours, its
  that: that, this, those, these
  there: there, here
  someone: someone, anyone, nobody, everyone, everybody, people
  something: something, anything, nothing, everything, stuff, things
  somewhere: somewhere, anywhere, nowhere, elsewhere, places

# Nouns that only point back, like pronouns.
pointers:
  he: man, guy, laddie, bloke, fellow, fella, chap, dude, gentleman, lad, boy, geezer, gent
  she: woman, lady, dame, lassie, girl, lass, gal
  person: person, individual, character
  one: one
  it: thing, implement, tool, item, object, piece, goods, loot, merchandise, article
  that: handiwork, stunt, caper, escapade, incident, event, episode, matter, business, affair, occasion, situation, part, bit
  there: place, premises, building, joint, establishment, venue, spot, scene, property, location

determiners: a, an, the, any, some, your, my, our, his, her, its, that, this, those, these, their, another, every, each, said, such, no
prepositions: >-
  at, in, on, to, from, with, by, for, of, about, into, onto, inside, outside, near, around, round,
  behind, through, off, down, up, over, out, under, towards, toward, across, along, via, besides,
  between, upon, without, against, past, within, beside, regarding, concerning, as, using, than
# With these, he need not have been inside the place.
nearby: near, around, round, outside, behind, by, beside, past, towards, toward

links:
  before: before, beforethat, earlier
  after: after, afterthat, next, later, since
  while: while
  until: until

marks:
  alone: alone
  else: else, other, others, another
  again: again, back
  still: still, now, currently, anymore, nowadays
  whole: whole
  ever: ever, all, altogether, usually, normally, typically, total, generally
  negated: not, never
  repair: imean, instead
  switch: whatabout
  tag: istrue
  repeat: sayagain, louder
  then: thattime
  together: together
  order: whichcame
  only: only
  other day: otherday

# Verbs that name a phase of another verb or event.
phases:
  start: start, begin, commence
  end: finish, end, stop, quit, conclude, cease, wrap

ordinals: {first: 0, 1st: 0, initially: 0, second: 1, 2nd: 1, third: 2, 3rd: 2, 4th: 3, last: -1, final: -1, latest: -1, recently: -1}

subjects: you, he, she, they, it, i, we
titles: mr, mrs, ms, miss, mister, dr, doctor, sir, madam, missus

# Words that add no condition.
idle: >-
  just, really, actually, exactly, precisely, roughly, approximately, approx, ish, even, also, too,
  so, then, well, like, ok, okay, right, very, quite, rather, pretty, maybe, perhaps, possibly,
  probably, basically, literally, honestly, truthfully, simply, merely, already, yet, though, anyway,
  finally, eventually, immediately, straight, directly, shortly, soon, personally, indeed, certainly,
  definitely, surely, obviously, apparently, allegedly, supposedly, specifically, briefly, quickly,
  way, away, own, same, exact, specific, particular, certain, aforementioned, aforesaid, alleged,
  oh, sorry, phew, themselves, itself, special, ah, eh, huh, hey, yo,
  yes, yeah, hello, hi, thanks, wow, god, but, however, therefore, thus, more, much, lot, lots,
  time, times, day, days, week, hour, hours, minutes, moment, ago, long, late, early, once, sharp,
  present, located, situated, stuck, busy, engaged, awake, full, little, old, poor, real, sure,
  fact, course, reason, question, answer, truth, case, point, order, way, ready, either, neither,
  whatsoever, somehow, sometime, forth, further, ahead, onwards, onward, oclock, different, separate, various, consecutive, ultimately, strewth, crikey, possible, complete, short, enough, ooh, good, damn, blasted, ugh, oof, whoa, aha, brief, correct, formerly, unduly, goodness, originally, perfectly, funny, lovely, blimey, gosh, exact, actual, entire, genius, relevant, material, anyhow, anyways, tho, bro, fam, bruv, guv, madam, maam, sir, otherwise, likewise, evidently, presumably, conveniently, mostly, mainly, regularly, 's, because, kind

# Idle words that are verbs after "did you".
idle verbs: like, love, own, order, question, case, point

# Adjectives that pick out one thing among others, and so cannot be passed over.
restrictive: >-
  red, blue, green, yellow, black, white, brown, grey, gray, pink, purple, orange, silver, gold,
  golden, wooden, plastic, metal, fake, toy, spare, foreign, electric

# Nouns after "which" or "what" that ask for a role and name nothing.
role nouns:
  manner: instrument, tool, means, method, implement, equipment, device, weapon, vehicle, transport
  theme: thing, item, object, one, subject, topic, information, stuff, goods, news
  agent: person, people, man, woman, guy
  place: place, city, town, destination, direction, address, building, area

# Verbs after which a new clause begins.
reporting: >-
  say, says, said, claim, claims, claimed, think, thinks, thought, reckon, reckons, believe, know,
  knows, show, shows, showed, suggest, suggests, prove, proves, hear, heard, understand, saying, telling, alleged, alleges, tell, claiming, insists, testified, expect, imagine, presume, noted, confirmed, admitted, admit, gather,
  swear, swears, tells, told, mention, mentioned, seems, appears, guess, suppose, assume, bet,
  indicate, indicates, confirm, confirms, suspect, reported, states, stated

# Never repeated back.
rude: >-
  fuck, fucker, shit, bastard, bitch, asshole, arsehole, ass, arse, idiot, moron, scum, scumbag,
  prick, dick, cunt, wanker, twat, retard, loser, whore, slut, piss, crap, bullshit, motherfucker,
  dickhead, jerk, imbecile, creep, punk, fool, stupid, dumb, liar

months: january, february, march, april, may, june, july, august, september, october, november, december
weekdays: monday, tuesday, wednesday, thursday, friday, saturday, sunday

# The hours of each part of the day, and then the widest that people may mean by it.
day parts:
  early hours: 0, 6, 0, 7
  small hours: 0, 6, 0, 7
  middle of the night: 24, 29, 22, 30
  early morning: 4, 9, 0, 10
  dawn: 4, 7, 4, 8
  sunrise: 5, 7, 4, 8
  breakfast time: 7, 9, 6, 10
  morning: 4, 12, 0, 12
  lunchtime: 12, 14, 11, 15
  lunch time: 12, 14, 11, 15
  daytime: 8, 18, 6, 20
  afternoon: 12, 18, 12, 19
  teatime: 16, 18, 16, 19
  dinnertime: 18, 21, 17, 22
  dinner time: 18, 21, 17, 22
  dusk: 18, 21, 17, 22
  evening: 18, 24, 17, 24
  night: 20, 30, 18, 30
  overnight: 22, 30, 20, 31

# Adjectives that are nouns too, and say nothing that a case could check.
plain: big, little, small, nice, young, old, poor, great, good, whole, main, return, local, mystery, secret, daring

# What people call someone whom they have just spoken of.
epithets: crook, creep, slob, lowlife, sap, sucker, wretch, soul, devil, lamb, scumbag, clown, joker

# Words that show all before a question word to be only a way of asking.
frames: tell, told, find, supposed, learn, see, say, know, wonder, wondering, ask, asking, explain, recall, remember, understand, curious, puzzled, clarify, state, establish, question

# Participles that describe a state, and no deed done to someone.
states: >-
  scared, worried, frightened, tired, drunk, surprised, pleased, satisfied, tempted, bored, excited,
  ashamed, annoyed, concerned, interested, related, indebted, supposed, prepared, dressed, disguised

# Nouns that ask a question by themselves, under the words that they stand for.
asking nouns:
  when: time, date, day, hour, start, timing
  howlong: duration, length
  howoften: frequency
  where: place, location, venue, whereabouts
  why: objective, aim, goal, reason, motive, purpose
  how: method, means, transport
  what: item, items, things, topic, subject
  what details: type, kind, description, model
  what did you do: activity, activities, movements, actions
  tell about: version, account, summary, rundown, overview, timeline, recap
  when did you leave: departure
  when did you arrive: arrival
  who: person, people, persons
  who with: company, accomplice, accomplices, companions

# Words so common in questions that a rare word one key away is a slip for them.
slips: time, home, for, what, when, where, long, then, there, with, you, from, after, first, last
