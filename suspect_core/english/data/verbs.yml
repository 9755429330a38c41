# Classes of verbs that report the same kind of event.
#   same:     each may stand for any other, in a question or in a case
#   loose:    a question may use these for the class; the reverse does not hold
#   nouns:    names for such an event
#   converse: the class that tells the event from the other party's side
#   doer, other: what people call its subject and its agent
#   agent, theme, place: the prepositions that speech puts before those roles ("-" for none)
#   mutual:   it does not matter which party is the subject
#   topical:  its theme is a subject matter, so to talk of a sale is to talk of what was sold
#   remote:   the other party is not there
#   aim:      it also names the purpose of an event: one researches "to discover"
#   by:       the vehicles of such a journey
#   parts with: he has the theme no longer
# Where a loose verb is in several classes, the earlier class is tried first.

# Verbs that any event can make true. See dialogue/search/deeds.py.
light:
  be: >-
    be, stay, remain, spend, hang out, hang around, hang about, loiter, linger, lurk, sit, stand, stick
    around, stop at, last, involve, participate, take part, feature
  do: >-
    do, commit, carry out, pull off, perform, conduct, make, act, handle, undertake,
    execute, effect, engage, go through with
  happen: happen, occur, take place, go on, go down, transpire, unfold, become of
  go: >-
    go, visit, attend, head, come, enter, go in, go into, go inside, get in, get into, set foot, stop by,
    drop by, drop in, pop, pop in, swing by, call round, go round to, toddle, trot, slope off, frequent, call at, call in, make it, proceed, end up,
    run, go over, head over, go round, nip, move, step, pass by, go to, get to, wander, hurry, rush, flee
  leave: >-
    leave, depart, exit, go out, get out, set off, set out, head out, head off, step out, take off,
    come out, pop out, nip out, clear off, quit, vacate, venture out, walk out, slip out, sneak out, go off
  arrive: arrive, dock, reach, get in, get to, show up, turn up, land, come in, pull in, rock up, roll in
  return: return, go back, come back, get back, head back, be back, make it back, travel back
  meet: >-
    meet, see, meet up, encounter, deal with, cross paths, face, run into, bump into, come across, accompany, join, get together,
    catch up, help, assist, interact, approach, hook up, rendezvous, associate, socialise, socialize
  use: use, pull, pull out, point, aim, draw, wield, brandish, wave, shove, employ, stick, flash, put, hold
  have: have, own, possess, carry, keep, hold, bring, need, want, touch, have got, retain, hang on to
  know: know, recognise, recognize, remember, recall

# Verbs with so many figurative uses that a question with one states no definite deed.
vague: >-
  get, take, put, make, turn, come, bring, keep, hold, set, run, pass, point, drop, move, work, slip,
  find, look, pick, pull, stop, say, write, open, fix, arrange, sit, hand, grab, place, carry, part,
  check, mind, cover, count, play, lift, gather, present, provide, rise, form, serve, ask, tell, read,
  catch, walk, wait, prepare, plan, organise, organize, set up, accept, collect, pick up, obtain

# Definite deeds that have no class, because no other verb means the same.
definite: >-
  torture, maim, abuse, bite, gag, blindfold, handcuff, frame, betray, seduce, marry, evict, sue,
  arrest, bomb, flood, crash, hang, melt, freeze, shave, dye, smoke, inherit

# Classes of deeds that anyone may do without their being in a case, so that he does not deny them.
everyday: rest, wake, eat, drink, cook, walk, wait, sit, close, disguise, park, read, notice, hear, discover, admire, inspect

# States that stand for a deed: "were you asleep?".
states:
  sleep: asleep, bed

# Verbs that need not say which place they go into.
inward: go in, go inside, get in, get into, get inside, enter

# What is done to a building from the street.
looking: watch, observe, stake out, scout, look at, photograph, pass, walk past

# He may be unsure whether he did these.
forgettable: >-
  see, hear, notice, smell, feel, think, know, remember, wonder, expect, suspect, realise, say,
  recognise, tell, mention, ask, look, meet, pass, like, want, mean

# Deeds that he denies with feeling, whether or not he did them.
grave: >-
  steal, rob, burgle, break into, burn, set fire, kill, murder, poison, stab, shoot, strangle,
  attack, forge, embezzle, blackmail, bribe, kidnap, smuggle, sabotage

# What a thief must have done with what he took, whether or not the case tells it.
putting: put, hide, throw, drop, dump, bury, burn, leave, stash, toss, sink

# Classes of deeds by which a thing is carried off, and verbs for where it went then.
taking: steal, kidnap
keeping: keep, take, hide, put, store, stash, bring, carry

# What an amount does, whatever the deed.
costing: be, cost, come to, come, amount, total, add, add up, lose, charge, bill, spend, pay, go, talk
knowing: know, realise, realize, suspect, aware, idea, notice
raising: >-
  tell, warn, report, mention, raise, flag, complain, query, question, alert, inform, notify, bring up,
  tip off, escalate
talking: talk, speak, ask, say
passing on: tell, say, hear, get

# What a thing is worth does not say what these brought.
earning: get, make, receive, sell, earn

musing: thinking, considering, wondering, might, could, maybe, perhaps, tempted, inclined, leaning

supposing: think, reckon, suppose, imagine

attesting: sign, testify, swear, repeat, confirm, write

# What goes on before a deed, and has a time of its own.
preparing: decide, plan, think, learn, find out, realise, discover, contact, get in touch

# Verbs whose object may follow "for".
with for: look, search, wait, ask, pay, sell, shop, apply, hope, arrest, convict

# Verbs for the beginning and the end of any event.
starting: start, begin, commence
ending: finish, end, stop, conclude, wrap up, knock off

# Words that make "were you there?" a question about the whole time.
throughout: stay, remain, all, whole, entire, entirety, throughout

# Nouns for a journey, and for what one is made in.
rides: trip, journey, ride, voyage, crossing
riding: cycle, pedal, drive, drove, ride, rode
vehicles: train, bus, coach, tram, taxi, cab, ferry, flight, plane

# Deeds that an account passes over.
trivial: rest, wait, wake

classes:
  steal:
    same: >-
      steal, rob, burgle, burglarize, nick, pinch, swipe, lift, thieve, pilfer, snatch, shoplift, loot,
      make off with, walk off with, run off with, rip off, knock off, knock over, hold up, stick up,
      embezzle, misappropriate, pocket, jack, nab, boost, purloin, raid, filch, mug, siphon, skim, yoink
    loose: take, get, grab, remove, obtain, come by, sneak in, sneak into, acquire, break in, break into, hit, take away, bag, score, snag
    nouns: theft, robbery, burglary, heist, raid, break in, stealing, larceny, crime, job, holdup, embezzlement, offence, offense
    doer: thief, robber, burglar, culprit
    other: victim
    agent: from
    place: from
  obtain:
    same: get, obtain, acquire, receive, collect, pick up, fetch, procure, come by, get hold of, take, grab, retrieve, accept, gather
    loose: find, score, secure, source, have, learn
    nouns: pickup, collection, handover
    converse: give
    other: source
    agent: from
  buy:
    same: buy, purchase, pay for, shop for, book
    loose: order, get, obtain, acquire, pick up, procure, come by, get hold of, score, grab, cop, pay, shop, source, receive, secure
    nouns: purchase, transaction, deal, shopping, acquisition
    converse: sell
    other: seller, vendor, supplier, dealer
    agent: from
  sell:
    same: sell, flog, fence, pawn, offload, peddle, auction, sell off, sell on, hawk, resell
    loose: get rid of, unload, dispose of, shift, trade, deal, hand over, give, move, cash in, pass on, part with, supply, hand, transfer, convey
    nouns: sale, deal, transaction, handover, exchange, trade, handoff
    converse: buy
    other: buyer, purchaser, customer, client, fence
    agent: to
    parts with: yes
  give:
    same: give, hand, hand over, pass, pass on, supply, provide, donate, slip, hand in, give away, present
    loose: refer, recommend, direct, deliver, bring, take, leave, offer, share, hook up, put in touch, put on to, introduce, tell, set up, send, point
    nouns: handover, gift, handoff, exchange
    converse: obtain
    other: recipient
    agent: to
    parts with: yes
  deliver:
    same: deliver, drop off, bring, transport, haul, ship, carry, smuggle
    loose: take, drop, move, give, hand over, leave
    nouns: delivery, drop, shipment, drop off
    parts with: yes
    converse: obtain
    agent: to
  come:
    same: arrive
    loose: come, appear, deliver, reach, bring, drop off, show up, turn up, come in, get in
    nouns: arrival, delivery
    theme: with
  borrow: {same: borrow, loose: "get, take, obtain, pick up", converse: lend, agent: from, nouns: loan, other: lender}
  lend: {same: "lend, loan", loose: give, converse: borrow, agent: to, nouns: loan}
  rent: {same: "rent, hire, lease, charter", loose: "get, book, take, pick up, obtain, borrow", nouns: "rental, hire", agent: from}
  employ: {same: "hire, recruit, employ, enlist, take on", agent: "-"}
  pay:
    same: pay, repay, pay off, pay back, settle, reimburse, tip
    loose: give, bribe, spend, hand over, slip, clear
    nouns: payment, repayment, payoff, payout
    converse: obtain
    agent: to
  bribe: {same: "bribe, pay off, buy off", loose: "pay, give, grease, slip, offer, tip, hand", nouns: "bribe, bribery, payoff, payment, backhander", agent: "-", theme: with}
  withdraw: {same: "withdraw, take out, draw out, cash", loose: "get, take, draw, get out", nouns: withdrawal, agent: from}
  deposit: {same: "deposit, bank, pay in, lodge", loose: "put, put in, pay", nouns: deposit, parts with: yes}
  transfer: {same: "transfer, wire, remit, launder, divert", loose: "send, move, pay, shift", nouns: transfer, agent: to}
  send: {same: "send, post, mail, dispatch, forward, upload, leak", loose: "ship, give, pass, share", converse: obtain, agent: to, nouns: leak}
  swap: {same: "swap, switch, exchange, replace, substitute, trade, switch out, swap out", loose: change, nouns: "swap, switch, exchange"}
  talk:
    topical: yes
    same: talk, speak, chat, discuss, converse, natter, have a word, have a chat, gossip, confer, consult, negotiate, talk over
    loose: say, tell, ask, mention, contact, communicate, catch up, bring up, hear from, get in touch, be in touch, agree, arrange
    nouns: yarn, natter, chinwag, conversation, chat, talk, discussion, meeting, negotiation
    agent: to
    theme: about
    mutual: yes
  call:
    topical: yes
    remote: yes
    same: call, phone, ring, telephone, dial, ring up, call up, give a ring, give a call, facetime
    loose: contact, get in touch, talk, speak, discuss, chat, reach, reach out, get hold of, communicate, chat, be in touch, make contact, hit up
    nouns: call, phone call, telephone call, phone conversation, conversation
    agent: "-"
  message:
    topical: yes
    remote: yes
    same: text, message, email, write to, dm, whatsapp
    loose: contact, get in touch, write, send, reach out, communicate, be in touch
    nouns: text, message, email, text message
    agent: "-"
    theme: about
  tell: {topical: yes, same: "tell, inform, notify, tip off, report, confide, alert", loose: "say, talk, speak, mention", agent: "-", theme: about, nouns: "warning, tip"}
  warn: {topical: yes, same: "warn, caution", loose: "threaten, lean on, pressure, tell, silence, talk, speak, intimidate", agent: "-", theme: about, nouns: "warning, threat"}
  ask:
    topical: yes
    same: interrogate, question, ask, quiz, grill, interview, pump, cross examine, press
    loose: talk, speak, confront, say
    nouns: interrogation, questioning, grilling, confrontation
    other: victim
    agent: "-"
    theme: about
  argue:
    topical: yes
    same: argue, quarrel, row, fall out, bicker, dispute, squabble, clash, shout, yell, confront
    loose: fight, talk, speak, disagree, have words
    nouns: falling out, falling, tiff, spat, barney, squabble, argument, row, quarrel, fight, dispute, disagreement, confrontation, altercation
    theme: about
    mutual: yes
  threaten:
    same: threaten, intimidate, menace, scare, frighten, bully, terrorise, terrorize, lean on, strong arm, coerce, pressure, harass, spook
    loose: confront, corner, force, rough up, hold up, shake down, accost, hassle, warn, ambush, jump, mess with
    nouns: threat, intimidation, confrontation, run in
    other: victim
    agent: "-"
  blackmail: {same: "blackmail, extort, shake down", loose: "threaten, pressure, squeeze, persuade, force, convince, lean on, coerce", nouns: "blackmail, extortion", agent: "-", other: victim}
  meet: {same: "meet, meet up, visit, see, date, greet, call on, call round, drop in on", nouns: "meeting, visit, rendezvous, encounter, appointment, meetup", agent: "-", mutual: yes}
  follow:
    same: follow, tail, trail, stalk, shadow, track, pursue, chase, track down
    nouns: chase, pursuit
    agent: "-"
  watch:
    same: >-
      watch, observe, stake out, case, scout, spy, spy on, surveil, monitor, keep an eye, keep watch,
      scope, scope out, scout out, recce, survey, view, eye, keep tabs, stare, reconnoitre
    loose: see, look, look at, check out, hang around, loiter, lurk, check, stalk, notice, spot, witness, catch
    nouns: stakeout, surveillance, stake out, observation, recce, reconnaissance
    agent: with
  notice: {same: "see, notice, spot, witness, glimpse, catch sight", loose: "watch, observe, look", agent: "-"}
  hear:
    topical: yes
    same: eavesdrop, overhear, hear, listen, listen in, earwig
    loose: spy, snoop, catch, pick up, learn, find out, know, discover
    theme: {eavesdrop: "on", listen: to, listen in: "on"}
    agent: "-"
  research:
    topical: yes
    same: research, look up, look into, investigate, study, google, read up, search for, browse, dig into, revise
    loose: check, check out, search, read up on, pore over, go over, view, see, look, look at, read, find out, examine, learn, look for, go through, review, work out, establish, determine
    nouns: research, search, investigation, homework
  inspect: {aim: yes, same: "inspect, examine, check, review, audit, test, go through, look over, verify, count, appraise", loose: "look, look at, check out, study", nouns: "inspection, audit, check, test, count"}
  search: {aim: yes, same: "search, ransack, rummage, look for, hunt, seek", loose: "go through, look, check, snoop, poke around, nose around, rifle", nouns: search}
  discover: {aim: yes, topical: yes, same: "discover, find out, learn, work out, figure out, determine, establish, find, ascertain, realise, realize, confirm, locate, uncover", loose: "know, check, see", nouns: discovery}
  read: {topical: yes, same: "read, skim, peruse", loose: "look at, go through, study"}
  write: {topical: yes, same: "write, draft, type, compose, note, jot, fill in, fill out, write up", loose: "make, prepare", agent: to}
  sign: {same: "sign, countersign", nouns: "signing, signature", agent: with}
  access: {same: "access, log in, log into, log on, hack, hack into, open, consult", loose: "use, get into, look at, view, read, check, see, go into, break into, look, touch, pull up", nouns: "hack, access, login, breach"}
  copy: {same: "copy, duplicate, clone, photocopy, download, scan, replicate, print", loose: "make, take, cut, get, save", nouns: "copying, download, copy, duplicate, backup"}
  photograph: {same: "photograph, film, record, snap, video, tape, take a picture, take a photo, take pictures, take photos", loose: "shoot, capture, take", nouns: recording}
  forge: {same: "forge, fake, falsify, counterfeit, doctor, fabricate, fiddle, alter, cook", loose: "write, make, change, copy, sign, tamper, edit, create, produce", nouns: "forgery, fraud, falsification"}
  prepare:
    topical: yes
    same: prepare, plan, plot, organise, organize, arrange, get ready, prep, set up, scheme, rehearse, devise, map out
    loose: work on, make, ready
    nouns: preparation, planning, prep, rehearsal
  rest:
    same: rest, sleep, relax, nap, doze, chill, chill out, lie down, unwind, snooze, kip, take it easy, laze, lounge, crash, turn in, go to bed, get to bed, go to sleep, fall asleep, put your feet up, have a rest, take a rest, have a nap, take a nap
    nouns: rest, nap, sleep, break
  wake: {same: "wake, wake up, get up, rise"}
  eat:
    same: eat, consume, dine, lunch, snack, feed, have lunch, have dinner, have breakfast, have supper, have a bite, munch
    loose: have, order, grab, get, take
    nouns: bite, meal, lunch, dinner, breakfast, supper, snack
    mutual: yes
  drink:
    same: drink, sip, down, guzzle, quaff, gulp, booze, have a drink, knock back, swig
    loose: have, order, get, grab, consume, take, enjoy, buy
    nouns: drink
    mutual: yes
  cook: {same: "cook, bake, fry, roast, brew", loose: "make, prepare, fix"}
  travel:
    same: travel, journey, commute, ride
    loose: take, catch, board, get on, hop on, get, use
    nouns: trip, journey, ride, travel, voyage, commute, crossing
    theme: to
  drive: {by: "car, van, truck, lorry, jeep, motorbike", same: "drive, motor", loose: "travel, take, ride, use", nouns: "drive, trip, journey, ride, getaway"}
  fly: {by: "plane, aeroplane, airplane, flight, jet, helicopter", same: fly, loose: "travel, take, catch, board", nouns: "flight, trip, journey", theme: to}
  sail: {by: "boat, ferry, ship, yacht, dinghy", same: "sail, row, cruise", loose: "travel, take", nouns: "voyage, crossing, trip, journey"}
  cycle: {by: "bicycle, bike", same: "cycle, bike, pedal", loose: "ride, travel", nouns: "ride, trip, journey"}
  walk: {by: foot, same: "walk, stroll, hike, wander, ramble", loose: travel, nouns: "walk, stroll, hike"}
  exercise: {same: "exercise, work out, train, jog, run", nouns: "workout, run, jog, training, practice, exercise"}
  practise: {same: "practise, practice, rehearse, drill", loose: "copy, imitate, work on", nouns: "practice, rehearsal"}
  swim: {same: "swim, bathe, dive", nouns: swim}
  escape: {same: "escape, flee, run away, get away, run off, bolt, leg it", nouns: "escape, getaway", theme: from}
  wait: {same: "wait, await, queue, hang on, wait around", nouns: wait, theme: {wait: for, queue: for}}
  sit: {same: "sit, sit down, perch", theme: "on"}
  work: {same: "work, labour, toil, clock in, be on duty", nouns: "shift, work", theme: "on"}
  play: {same: "play, gamble, bet, wager, stake, compete", nouns: "game, match, bet", mutual: yes}
  spend: {same: "squander, blow, splurge", loose: spend, parts with: yes}
  lose: {same: "lose, misplace, mislay", nouns: loss, agent: to, parts with: yes}
  win: {same: win, nouns: win, agent: from}
  teach: {same: "teach, tutor, coach, instruct, lecture", loose: give, nouns: "lesson, class, lecture", agent: to}
  attend: {same: "attend, sit in", nouns: attendance}
  perform: {same: "perform, sing, dance, act, play, rehearse", nouns: "performance, show, concert, gig, rehearsal"}
  celebrate: {same: "celebrate, party, toast", nouns: "party, celebration", mutual: yes}
  clean: {same: "clean, wash, scrub, wipe, tidy, mop, rinse, bleach, clean up, wipe down, sweep, polish, launder, hose", loose: "clear, remove", nouns: "cleanup, cleaning"}
  repair: {same: "repair, fix, mend, service, restore, patch", loose: work on, nouns: repair}
  build: {same: "build, make, assemble, construct, create, craft, put together, mix", loose: prepare}
  pack: {same: "pack, load, wrap, box, stow, pack up, load up, crate", loose: "put, move, lift"}
  unpack: {same: "unpack, unload, empty, unwrap", loose: "take out, move", agent: with}
  open: {same: "open, unlock, crack, force, lever, break open, smash open, jemmy, force open, pry, prise, jimmy, pick, open up", loose: "get into, break into, break, force, access"}
  close: {same: "close, lock, shut, lock up, seal, close up", loose: secure}
  enter:
    same: break in, break into, enter, trespass, sneak in, sneak into, sneak, infiltrate, climb in, slip in, slip into, break, force entry, climb
    loose: get in, get into, go in, go into, burgle, let yourself in
    nouns: break in, burglary, entry, intrusion
  disable:
    same: disable, deactivate, disarm, switch off, turn off, shut off, shut down, cut, disconnect, unplug, jam, bypass, sabotage, tamper, cut off, rig
    loose: kill, knock out, mess with, get past, interfere, break, damage, wreck, vandalise, vandalize, nobble, ruin, take out, stop, touch, fiddle
    nouns: sabotage, tampering
    theme: {tamper: with}
  install: {same: "install, plant, fit, place, attach, put, set, mount", loose: "leave, hide, set up, put in, bug, wire", nouns: installation}
  hide:
    same: hide, conceal, stash, bury, stow, store, secrete, cache, cover up, tuck away, put away, hide away
    loose: put, keep, leave, lock, lock up, dig, dump, get rid of, dispose of, ditch, place
    nouns: burial, stash
    parts with: yes
  discard:
    same: discard, dump, ditch, throw, throw away, throw out, toss, bin, dispose, dispose of, get rid of, get rid, chuck, abandon, drop, sink, scrap
    loose: leave, lose, hide, put, destroy, tip
    nouns: disposal
    theme: {dispose: of}
    parts with: yes
  destroy:
    same: destroy, shred, smash, wreck, scuttle, break, damage, vandalise, vandalize, demolish, ruin, tear up, trash, slash, crush, deface
    loose: get rid of, dispose of, sink, sabotage
    nouns: destruction, vandalism, damage
    parts with: yes
  delete: {same: "delete, erase, wipe, purge, clear, scrub", loose: "remove, destroy, get rid of, tamper", nouns: deletion}
  burn:
    same: burn, torch, ignite, set fire, set alight, set on fire, burn down, incinerate, light, set ablaze, start a fire, start the fire
    loose: destroy, get rid of, dispose of
    nouns: fire, arson, blaze
    doer: arsonist
    parts with: yes
  pour: {same: "pour, spill, splash, douse, spray, soak, sprinkle, spread", loose: "put, add, throw, tip"}
  attack:
    same: attack, assault, hit, punch, beat, strike, kick, beat up, rough up, knock out, slap, batter, club, bash, whack, wound, injure, jump
    loose: hurt, harm, fight, touch, lay a hand, lay a finger
    nouns: attack, assault, beating, fight
    doer: attacker, assailant
    other: victim
    agent: "-"
  fight: {same: "fight, brawl, scuffle, wrestle, struggle", nouns: "fight, brawl, scuffle, struggle", mutual: yes}
  push: {same: "push, shove, trip", loose: "hurt, attack, harm", agent: "-", other: victim}
  kill:
    same: kill, murder, slay, assassinate, execute, bump off, finish off
    nouns: murder, killing, death, homicide, crime
    doer: killer, murderer, culprit
    other: victim
    agent: "-"
  shoot: {same: "shoot, fire, gun down, open fire, discharge", loose: "attack, hurt, harm", nouns: "shooting, shot", agent: "-", other: victim}
  stab: {same: "stab, knife", loose: "attack, hurt, harm, cut, wound", nouns: stabbing, agent: "-", other: victim}
  strangle: {same: "strangle, choke, throttle, smother, suffocate, drown", loose: "attack, hurt, harm", agent: "-", other: victim}
  poison: {same: "poison, drug, spike, dope, sedate, lace, dose, inject, contaminate, nobble", loose: "tamper, harm, hurt, put, slip", nouns: "poisoning, doping, crime", agent: "-", other: victim}
  kidnap: {same: "kidnap, abduct, seize, capture, tie up, restrain", loose: "take, grab, snatch, steal, rob, nick, pinch, nab, swipe", nouns: "kidnapping, abduction, crime", agent: "-", other: victim}
  deceive: {same: "deceive, trick, con, swindle, cheat, defraud, scam, fool, dupe, lie, mislead", nouns: "fraud, scam, con, swindle", agent: "-", other: victim}
  distract: {same: "distract, divert, lure", nouns: "distraction, diversion", agent: "-"}
  disguise: {same: "wear, put on, dress, disguise, change into, don", nouns: disguise}
  claim: {same: "claim, file, submit, apply, lodge, report, register", loose: "make, put in, send", nouns: "claim, application, report", agent: with}
  insure: {same: "insure, cover", nouns: insurance}
  park: {same: "park, pull up, moor", loose: leave}
  refuel: {same: "fill, fill up, refuel, top up, refill", loose: get}
  tend: {same: "feed, look after, care for, tend, groom, nurse, babysit, water, mind", loose: "take care, see to, give"}
  dig: {same: "dig, dig up, excavate, unearth"}
  paint: {same: "paint, draw, sketch, decorate", loose: "spray, disguise, apply, coat, colour"}
  admire: {same: "admire, look at, browse, sightsee, tour", loose: "see, look, enjoy, view", nouns: "sightseeing, tour"}
  give back: {same: "return, give back, bring back, take back, hand back, put back", loose: "drop off, give, hand over", converse: regain, agent: to, parts with: yes}
  regain: {same: "get back, recover, regain", agent: from}
  pray: {same: "pray, worship", nouns: "prayer, service, mass"}
  kiss: {same: "kiss, hug, embrace, flirt", agent: "-", mutual: yes}
  dismiss: {same: "fire, sack, dismiss, lay off", agent: "-", nouns: dismissal}
