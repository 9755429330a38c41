# The words by which an actor's line is checked. Lists hold base forms, with spaces between.

# These state no fact about a case, so a line may add them freely.
idle: >-
  a an the this that these those of in on at to from by for with about as and or but so if then than
  i me my mine myself you your yours yourself it its itself 's be do have get will would can could
  shall should may might must not no nor neither never nothing none nowhere nobody hardly barely
  what when where which who whom whose why how whatever whether whichever however here there now just also
  too very all any some anything something everything anywhere anyone anybody everyone everybody
  up down over off into onto upon through round around along back again still yet ever even only
  else other such same much more most less least own each every either both one thing bit little lot
  because since though although while until till before after afterwards once unless without like
  oh ah um er erm uh hm hmm well yes yeah yep aye nope nah ok okay alright right sure fine please
  thank thanks sorry pardon apology apologise forgive excuse beg dear god goodness heaven gosh lord
  alas look listen see mind say tell ask answer question mention speak hear word mean explain repeat
  add put call think suppose guess reckon believe imagine expect hope wish afraid fear assure promise
  swear grant gather understand follow seem sound appear strike care bother matter help try let make
  take give come go keep need want prefer rather happen turn find use offer manage suit
  actually really honestly frankly truly simply merely quite pretty fairly perfectly entirely exactly
  precisely certainly definitely absolutely surely indeed naturally obviously clearly plainly course
  sadly unfortunately regrettably happily gladly evidently apparently possibly probably perhaps maybe
  anyway anyhow besides already always somehow somewhat whatsoever altogether particularly especially
  terribly awfully dreadfully remotely personally basically mostly largely mainly roughly approximately
  nearly almost straight directly eventually finally next later first last whole entire rest far near
  enough true truth honest frank plain simple clear fair certain exact precise correct particular
  specific special ordinary usual normal real good better best nice lovely kind sort glad happy
  pleasure delighted welcome dull boring exciting interesting thrilling glamorous remarkable odd
  strange funny curious mysterious sinister dramatic hard easy difficult able unable sheer mere very
  slight slightest faint faintest foggiest single poor old great big small short long worth possible
  fact point idea clue notion way time moment hour day minute second part end story account case
  reason detail business subject extent sum record sake life luck shame pity trouble problem
  difference use sense knowledge memory opinion view doubt chance mystery world earth soul head
  stand stick recall remember know recollect spend stay sit start begin finish wonder feel
  appreciate disappoint insist state confirm note suggest consider trust bear hold ring bell
  exist size type ought whoever wherever whenever anymore somewhere apiece plenty otherwise instead
  thereafter subsequently afterward following prior regarding concerning upon within beyond throughout
  onward onwards per via towards least sorts manner matter case instance occasion regard respect
  accurate accurately correctly aware sincerely genuinely completely totally utterly wholly purely
  solely scarcely slightly rightly properly generally typically usually normally currently presently
  literally seriously presumably admittedly regrettable unfortunate peculiar nice pleasant agreeable
  delightful charming splendid marvellous wonderful perfect decent handy helpful useful generous
  notable noteworthy memorable extraordinary uneventful mundane tedious complicated straightforward
  terrible awful dreadful rotten silly daft sensible reasonable obvious unlikely likely impossible
  wrong ridiculous absurd nonsense blimey ooh eh huh mm ha hey anyways lovely cheers dearie
  supply provide comment respond reply describe description statement information comprehend realise
  realize notice recognise assume presume dare fancy enjoy love wait move carry going gonna satisfied
  serve cost wear belong contain consist comprise situate locate position post honour pleased
  detective officer inspector sergeant constable sir madam maam darling mate pal guv sweetheart

# Said as a whole, these are as idle as the words above.
idioms: >-
  of course, no doubt, you know, you see, i am afraid, as it happens, believe it or not, at all,
  by the way, for the life of me, for what it is worth, for what that is worth, hand on heart, cross my
  heart, off the top of my head, to be honest, truth be told, let me see, let me think, let us see, let
  us say, shall we say, there we are, here we are, no less, not to mention, if i remember rightly, if
  memory serves, as i recall, as far as i know, i will have you know, if you must know, if you do not
  mind, never mind, all right, my dear, my good man, old boy, old sport, dear boy, dear fellow, about the place, take it or leave it, leave it at that, leave it
  there, it turns out, as it turns out, out of the ordinary, make it out, make out, work it out, work
  out, find out, help you out, point out, spell it out, in the dark, end of story, no more no less, that
  is all, no offence, write home about, search me, beats me, would not you, do not you, is not it, what
  can i say, make of that, old chap, on earth, i must say, i must confess, i confess, i admit, i must
  admit, i will admit, full stop, you have lost me, next question, take it from me, get it, got it, i told you,
  as i said, like i said, as i told you, as i have said, with respect, with all due respect, at that hour,
  at that time of night, on the contrary, in a manner of speaking, as it were, so to speak, to my mind,
  i dare say, by all means, by any means, in the least, in the slightest, for that matter, let alone,
  bless you, years old, years of age, at any rate, so much as, i am sorry to say, all there is to it, that was that, that was it, that was all

# These are idle where they stand alone.
courtesies: i'm sorry, i am sorry, i'm so sorry, i apologise, i know, forgive me, believe me, trust me

negators: not no never nothing nobody none neither nor nowhere without hardly barely rarely seldom cannot
nothing: no nothing nobody none
joints: but so because then though although while when whereas if unless which except
affirming: yes yeah yep aye indeed certainly absolutely definitely correct naturally
denying: no nope nah never
# What may come before a yes or a no.
hesitations: oh ah um er erm uh hm hmm well why honestly frankly sadly actually goodness heaven heavens good god dear alas sorry look
possibly: maybe perhaps possibly possible probably might may could
hedges: lost guess unsure uncertain hazy vague blank forget beyond escape mystery if
knowing: know remember recall recollect idea clue
saying: say tell swear sure imagine notice mean

placing: in at under behind inside near beside
himself: i we
own: i we me my
pointing: the that this those these it there
subjects: i he she it they
before verbs: not never do did does will would can could shall should may might must just only still then also always
before deeds: be have do not never just only also always hardly will would could
others: he him his she her hers they them their we us our someone somebody together
doers: he she they someone somebody anyone anybody nobody who whoever
plurals: they them their
company: we us our someone somebody together

# No line has these unless the script has one, or it denies them.
grave: >-
  guilty guilt confess confession admit lie liar fault blame crime criminal illegal steal theft thief
  rob robbery burgle burglary kill murder killer hurt harm attack hit strike stab shoot poison strangle burn
  arson fire forge fake fraud cheat bribe blackmail threaten smash break hide secret gun knife
  weapon drug blood body dead die victim alibi evidence accomplice responsible regret mistake involve
  ashamed culprit
counsel: lawyer solicitor attorney barrister counsel
admissions: >-
  was me, i did it, i did that, i took it, i have it, you got me, you have got me, you have me, you
  caught me, you win, take that back, come clean, own up, owned up, my doing, made it up, made that
  up, was not true, did not mean to, i give up, i give in, i was in on, not been honest, not been
  entirely, not the truth, not the whole, it is what you think, no accident, no coincidence, not a
  coincidence
# A script with one of these has admitted something already.
owning: admit confess proved blame
agreements: you are right, that is right, that is true, it is true, that is correct, you are correct
reasons: because, as i was, as i had
# These take back a part of what is said, and the second kind a part of a no.
qualifiers: >-
  on my way, part of it, for part of, for a while, for a bit, some of the time, used to have, used to be, at
  first, no longer, was out, went out, popped out, near my, near home, except, everything but
spans: all morning, all afternoon, all evening, all night, all day, the whole time, the entire time
hedged denials: >-
  apart from, other than, anymore, not any more, for long, only once, just once, but once, once or twice, not yet, never more, not much, not often, not this, not
  lately, not recently, not since, not all, not both, not directly, not personally,
  not on purpose, not myself

# These are no deeds, so it does not matter who is their subject.
professing: be do have know notice hear tell look
moving: go come get leave arrive return

# Only whoever plays him would say these.
offstage: >-
  ai assistant model chatbot bot program prompt script scripted reword rephrase rewrite character
  roleplay role actor instruction system user interviewer mood response fiction fictional scenario
  dialogue narrator sigh shrug nod pause chuckle
service: how can i help, how may i help, can i assist, may i assist, here is the, here is a

times: >-
  morning afternoon evening night tonight overnight dawn dusk lunchtime teatime midnight yesterday
  today tomorrow weekend week month year ago early late earlier a.m p.m
# The words for the time of day that each half of the clock allows.
halves: {a.m: morning night early, p.m: afternoon evening night}
units: a.m p.m minute hour day week month year euro pound dollar mile kilometre metre percent
amounts: twice couple dozen several few many half hundred thousand million
# What puts a figure before, at or after a time.
bounds: {until: until till til, before: before by, after: after since from, at: at}

# Each word, and the phrases that come to it.
plainer:
  alone: by myself, on my own, just me, only me, all on my own, my own company, on my tod
  nobody: no one, not a soul
  anyone: a soul
  we: the two of us, the pair of us
  "no ,": of course not, certainly not, absolutely not
  never: not once, at no time
  here: this room
  not able: unable
  once: at one time
  nothing: not a thing
  go: set foot, popped, headed, nipped
  touch: lay a finger on, laid a finger on, laid a hand on, lay a hand on
  see: set eyes on, laid eyes on, clapped eyes on
  admitted: owned up to
  stole: made off with, walked off with
  closed: shut its doors, closed its doors, went under, went bust
  now: these days, at present, at the moment, nowadays, now and then
  thing: any such thing, a few bits and pieces, bits and pieces, odds and ends
  sleep: an early night
nobody: nobody anyone anybody

# An improvised line tells of none of these, beyond the verbs for going and meeting.
dealings: buy sell give lend borrow owe pay phone call text tell talk speak work drive
  money cash debt key lock alarm
