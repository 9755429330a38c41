version: "3.1"
nlu:
- intent: ask_about
  examples: |
    - Who's [the gentleman]{"entity":"phrase","role":"object"}?
    - Particulars of [the maid]{"entity":"phrase","role":"object"}?
    - What [engagement]{"entity":"phrase","role":"object"}?
    - What [telegram]{"entity":"phrase","role":"object"}, Major?
    - What is [a Vichy douche]{"entity":"phrase","role":"object"}?
    - [Sabine]{"entity":"phrase","role":"object"}? Who is she?
    - [Indisposed]{"entity":"phrase","role":"object"}, meaning what?
    - What do you mean by [attentive]{"entity":"phrase","role":"object"}?
    - What [unpleasantness]{"entity":"phrase","role":"object"}?
    - And [Voglin]{"entity":"phrase","role":"object"} would be?
    - What [little difficulty]{"entity":"phrase","role":"object"}?
    - [Companion]{"entity":"phrase","role":"object"} in what sense?
    - Your meaning, sir?
    - What [scene at luncheon]{"entity":"phrase","role":"object"}?
    - Who's [dear Bunty]{"entity":"phrase","role":"object"}?
    - [The cure]{"entity":"phrase","role":"object"}, what's that?
    - What [other bracelet]{"entity":"phrase","role":"object"}?
    - Define [an understanding]{"entity":"phrase","role":"object"}.
    - What [rumours]{"entity":"phrase","role":"object"}, madam?
- intent: ask_about
  metadata: {topic: self}
  examples: |
    - Your history, in brief?
- intent: ask_account
  examples: |
    - [Your Sunday]{"entity":"phrase","role":"time"}, in full.
    - Recount [the ball]{"entity":"phrase","role":"object"}.
    - Your movements [from six onward]{"entity":"phrase","role":"time"}.
- intent: ask_amount
  examples: |
    - Price?
    - [Tipped]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} how much?
    - [The pearls]{"entity":"phrase","role":"subject"} [fetch]{"entity":"phrase","role":"verb"} what?
- intent: ask_choice
  examples: |
    - [Pool]{"entity":"phrase","role":"place"} or [steam room]{"entity":"phrase","role":"place"}?
    - [Lift]{"entity":"phrase","role":"means"} or [staircase]{"entity":"phrase","role":"means"}?
    - [The Major]{"entity":"phrase","role":"object"} or [his valet]{"entity":"phrase","role":"object"}?
    - [Saturday night]{"entity":"phrase","role":"time"} or [Sunday]{"entity":"phrase","role":"time"}?
    - [Awake]{"entity":"phrase","role":"quality"} or [dozing]{"entity":"phrase","role":"quality"}?
    - [Given]{"entity":"phrase","role":"verb"} or [lent]{"entity":"phrase","role":"verb"}?
    - [Safe]{"entity":"phrase","role":"place"} or [dressing table]{"entity":"phrase","role":"place"}?
    - [Entering]{"entity":"phrase","role":"verb"} or [leaving]{"entity":"phrase","role":"verb"}?
    - [Two hundred]{"entity":"phrase","role":"number"} or [two thousand]{"entity":"phrase","role":"number"}?
    - [Escorted]{"entity":"phrase","role":"quality"} or [on your own]{"entity":"phrase","role":"alone"}?
    - [For love]{"entity":"phrase","role":"reason"} or [for money]{"entity":"phrase","role":"reason"}?
- intent: ask_choice
  metadata: {topic: drink}
  examples: |
    - [Sherry]{"entity":"phrase","role":"object"} or [gin]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  metadata: {topic: food}
  examples: |
    - [Fish]{"entity":"phrase","role":"object"} or [fowl]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  metadata: {topic: looks}
  examples: |
    - [Fair]{"entity":"phrase","role":"quality"} or [dark]{"entity":"phrase","role":"quality"}?
- intent: ask_choice
  metadata: {topic: name}
  examples: |
    - [Miss]{"entity":"phrase","role":"object"} or [Mrs]{"entity":"phrase","role":"object"}?
- intent: ask_count
  examples: |
    - How many [strands]{"entity":"phrase","role":"asked"}?
    - [Guests]{"entity":"phrase","role":"asked"}, how many?
    - [Went up]{"entity":"phrase","role":"verb"} how often?
- intent: ask_count
  metadata: {topic: drink}
  examples: |
    - How many [cocktails]{"entity":"phrase","role":"asked"}?
- intent: ask_doer
  examples: |
    - Who [knocked]{"entity":"phrase","role":"verb"}?
    - [Delivered]{"entity":"phrase","role":"verb"} by whom?
    - Who [turned down]{"entity":"phrase","role":"verb"} [the bed]{"entity":"phrase","role":"object"}?
    - Who [suggested]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: ask_doing
  examples: |
    - Doing what on [the landing]{"entity":"phrase","role":"place"}?
    - Occupied how, [before dinner]{"entity":"phrase","role":"time"}?
    - [Once]{"entity":"phrase","role":"time"} [upstairs]{"entity":"phrase","role":"anchor"}, what?
- intent: ask_duration
  examples: |
    - Length of [stay]{"entity":"phrase","role":"object"}?
    - [Absent]{"entity":"phrase","role":"quality"} how long?
    - For what period?
    - How long in [the sauna]{"entity":"phrase","role":"place"}?
- intent: ask_how
  examples: |
    - How, pray?
    - [Unclasped]{"entity":"phrase","role":"verb"} how?
    - By what method?
    - And how was [the treatment]{"entity":"phrase","role":"subject"}?
- intent: ask_how
  metadata: {topic: origin}
  examples: |
    - [Came by]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} how?
- intent: ask_how
  metadata: {topic: relationship}
  examples: |
    - [Acquainted]{"entity":"phrase","role":"quality"} with [Pellew]{"entity":"phrase","role":"company"} how?
- intent: ask_how
  metadata: {topic: sleep}
  examples: |
    - [Slept]{"entity":"phrase","role":"verb"} how?
- intent: ask_more
  examples: |
    - Pray proceed.
    - For instance, madam?
    - Yes? Go further.
- intent: ask_until
  examples: |
    - Till when, pray?
    - [Checked out]{"entity":"phrase","role":"verb"} at?
    - [Dancing]{"entity":"phrase","role":"verb"} until?
    - [Dinner]{"entity":"phrase","role":"subject"} was over by?
- intent: ask_what
  examples: |
    - Namely?
    - [Wrapped]{"entity":"phrase","role":"quality"} in what?
    - Of what sort?
    - [Sent for]{"entity":"phrase","role":"verb"} what?
    - [Ashamed]{"entity":"phrase","role":"quality"} of what?
    - Which [floor]{"entity":"phrase","role":"asked"}?
    - [Sewing]{"entity":"phrase","role":"verb"} what?
    - What kind of [parcel]{"entity":"phrase","role":"asked"}?
    - [Grateful]{"entity":"phrase","role":"quality"} for what?
    - [Celebrating]{"entity":"phrase","role":"verb"} what, exactly?
    - Which [treatment]{"entity":"phrase","role":"asked"}, madam?
    - [The maid]{"entity":"phrase","role":"subject"} [brought]{"entity":"phrase","role":"verb"} what?
    - [A bottle]{"entity":"phrase","role":"object"} of what?
    - [In exchange]{"entity":"phrase","role":"quality"} for what?
    - [Startled]{"entity":"phrase","role":"quality"} by what?
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - Which [gown]{"entity":"phrase","role":"asked"}?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - Topic of [conversation]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - [Dined]{"entity":"phrase","role":"verb"} on what?
- intent: ask_what
  metadata: {topic: health}
  examples: |
    - [Suffering]{"entity":"phrase","role":"verb"} from what?
- intent: ask_what
  metadata: {topic: job}
  examples: |
    - Profession, sir?
- intent: ask_what
  metadata: {topic: media}
  examples: |
    - [The orchestra]{"entity":"phrase","role":"subject"} [played]{"entity":"phrase","role":"verb"} what?
- intent: ask_what
  metadata: {topic: money}
  examples: |
    - Source of [income]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: name}
  examples: |
    - Christian name?
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - Your impression of [the Countess]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: sound}
  examples: |
    - [Overheard]{"entity":"phrase","role":"verb"} what?
- intent: ask_when
  examples: |
    - At what o'clock?
    - [Checked in]{"entity":"phrase","role":"verb"} when?
    - Commencing at?
    - Hour of [your massage]{"entity":"phrase","role":"object"}?
    - Which evening?
    - [First]{"entity":"phrase","role":"pick"} [missed]{"entity":"phrase","role":"verb"} when?
- intent: ask_where
  examples: |
    - Where, madam?
    - Whereabouts [Sunday, 8 p.m.]{"entity":"phrase","role":"time"}?
    - [Seated]{"entity":"phrase","role":"quality"} where?
    - Bound for where?
    - Where on [the terrace]{"entity":"phrase","role":"place"}?
    - [Found]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} where?
    - And [the Countess]{"entity":"phrase","role":"subject"}, where?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - And [the box]{"entity":"phrase","role":"subject"}, where [now]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: home}
  examples: |
    - Permanent residence?
- intent: ask_who
  examples: |
    - Purchaser?
    - [Danced]{"entity":"phrase","role":"verb"} with whom?
    - [A present]{"entity":"phrase","role":"object"} from whom?
    - Whose [suite]{"entity":"phrase","role":"asked"}?
- intent: ask_who
  metadata: {topic: culprit}
  examples: |
    - Whom do you suspect?
- intent: ask_who
  metadata: {topic: phone}
  examples: |
    - [Telephoned]{"entity":"phrase","role":"verb"} whom?
- intent: ask_why
  examples: |
    - Object of [the visit]{"entity":"phrase","role":"object"}?
    - Why [the back stairs]{"entity":"phrase","role":"means"}?
    - On account of?
    - [Changed]{"entity":"phrase","role":"verb"} [rooms]{"entity":"phrase","role":"object"}, why?
- intent: doubt
  examples: |
    - [The wrong room]{"entity":"phrase","role":"object"}? [Three times]{"entity":"phrase","role":"number"}?
    - [Sleepwalking]{"entity":"phrase","role":"verb"}, madam?
    - [A keepsake]{"entity":"phrase","role":"object"}! Really!
    - [Your niece]{"entity":"phrase","role":"object"}. Of course she is.
    - [Paste]{"entity":"phrase","role":"object"}? From [Cartier]{"entity":"phrase","role":"source"}?
    - [Perfect strangers]{"entity":"phrase","role":"object"}, indeed.
    - [A headache]{"entity":"phrase","role":"object"}, yet [dancing]{"entity":"phrase","role":"verb"}?
    - "[Airing]{"entity":"phrase","role":"verb"}" [her wardrobe]{"entity":"phrase","role":"object"}?
    - [Devoted]{"entity":"phrase","role":"quality"} to [her]{"entity":"phrase","role":"company"}, I'm sure.
    - [A magpie]{"entity":"phrase","role":"object"}? Come, come.
    - [Penniless]{"entity":"phrase","role":"quality"}, in [the best suite]{"entity":"phrase","role":"place"}?
    - [Not]{"entity":"phrase","role":"negation"} [a sound]{"entity":"phrase","role":"object"}? Remarkable.
    - [To borrow a book]{"entity":"phrase","role":"reason"}. Hardly.
    - [Won]{"entity":"phrase","role":"verb"} at [cards]{"entity":"phrase","role":"object"}. Naturally.
    - [One small sherry]{"entity":"phrase","role":"object"}, was it?
    - [Fainted]{"entity":"phrase","role":"verb"}. How very opportune.
    - [An invalid]{"entity":"phrase","role":"object"}, [climbing]{"entity":"phrase","role":"verb"} [balconies]{"entity":"phrase","role":"object"}?
    - [A masked man]{"entity":"phrase","role":"object"}, if you please!
    - [Bath salts]{"entity":"phrase","role":"object"}? That rattle?
    - Merely [acquainted]{"entity":"phrase","role":"quality"}? Surely not.
    - [Left]{"entity":"phrase","role":"verb"} [open]{"entity":"phrase","role":"quality"}, by chance?
- intent: doubt
  metadata: {tone: hostile}
  examples: |
    - [A lady]{"entity":"phrase","role":"object"}? Spare me.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [A swim]{"entity":"phrase","role":"object"}. In [evening dress]{"entity":"phrase","role":"object"}.
    - [Two hours]{"entity":"phrase","role":"length"} in [a sauna]{"entity":"phrase","role":"place"}?
    - [Admiring]{"entity":"phrase","role":"verb"} [the view]{"entity":"phrase","role":"object"}. [At night]{"entity":"phrase","role":"time"}.
- intent: follow_up
  examples: |
    - And [the chambermaid]{"entity":"phrase","role":"object"}?
    - Forgive me, [Sunday]{"entity":"phrase","role":"time"}.
    - [The earrings]{"entity":"phrase","role":"object"}, I should say.
    - What about [Major Pellew]{"entity":"phrase","role":"object"}?
    - And [at a quarter to nine]{"entity":"phrase","role":"time"}?
    - No, [the elder sister]{"entity":"phrase","role":"object"}.
    - [The blue suite]{"entity":"phrase","role":"object"}, that is.
    - How about [the masseur]{"entity":"phrase","role":"object"}?
    - And [the following morning]{"entity":"phrase","role":"time"}?
    - I meant [room thirty-one]{"entity":"phrase","role":"object"}.
    - [The night of the ball]{"entity":"phrase","role":"time"}, madam.
    - And in [the winter garden]{"entity":"phrase","role":"place"}?
    - The same for [Leocadia]{"entity":"phrase","role":"object"}.
    - Pardon, [the 18th]{"entity":"phrase","role":"time"}.
    - Not the brooch, [the bracelet]{"entity":"phrase","role":"object"}.
    - And [your companion]{"entity":"phrase","role":"object"}?
    - What of [after]{"entity":"phrase","role":"time"} [the waltz]{"entity":"phrase","role":"anchor"}?
    - [Last night]{"entity":"phrase","role":"time"}, naturally.
    - Or [the linen cupboard]{"entity":"phrase","role":"object"}?
    - And with [Herr Voglin]{"entity":"phrase","role":"company"}?
    - [The former]{"entity":"phrase","role":"object"}.
    - Let's say [Saturday]{"entity":"phrase","role":"time"}, then.
    - Rather, [half past eleven]{"entity":"phrase","role":"time"}.
    - And [the jewel case]{"entity":"phrase","role":"object"} itself?
    - No, no, [this season]{"entity":"phrase","role":"time"}.
    - And from [the balcony]{"entity":"phrase","role":"source"}?
    - [The day you arrived]{"entity":"phrase","role":"time"}.
    - What about [her spaniel]{"entity":"phrase","role":"object"}?
    - [Her husband]{"entity":"phrase","role":"object"}, I mean.
    - [Both nights]{"entity":"phrase","role":"time"}, if you please.
- intent: remark
  examples: |
    - [Leocadia]{"entity":"phrase","role":"object"}.
    - [Major Pellew]{"entity":"phrase","role":"object"}.
    - [The Countess]{"entity":"phrase","role":"object"}.
    - [Herr Voglin]{"entity":"phrase","role":"object"}.
    - [Sabine Marchetti]{"entity":"phrase","role":"object"}.
    - [The hall porter]{"entity":"phrase","role":"object"}.
    - [Room thirty-one]{"entity":"phrase","role":"object"}.
    - [The jewel case]{"entity":"phrase","role":"object"}.
    - [Sunday, the dinner hour]{"entity":"phrase","role":"time"}.
    - [Five past midnight]{"entity":"phrase","role":"time"}.
    - Now, [this fiancé of yours]{"entity":"phrase","role":"object"}.
    - Back to [the steam room]{"entity":"phrase","role":"object"}.
    - Well then, [the clasp]{"entity":"phrase","role":"object"}.
    - As to [your bill]{"entity":"phrase","role":"object"}.
    - [Biarritz]{"entity":"phrase","role":"object"}.
    - We come to [Monday]{"entity":"phrase","role":"time"}.
    - [Writing]{"entity":"phrase","role":"verb"} [postcards]{"entity":"phrase","role":"object"}. Just so.
    - [A quarter of an hour]{"entity":"phrase","role":"length"}. Good.
    - On [the terrace]{"entity":"phrase","role":"place"}. Very well.
    - [A mud bath]{"entity":"phrase","role":"object"}. I see.
    - [Three strands]{"entity":"phrase","role":"object"}. Hm.
    - [Your sponge bag]{"entity":"phrase","role":"object"}, Miss Ferrars.
    - [That telegram]{"entity":"phrase","role":"object"}...
    - [Bridge]{"entity":"phrase","role":"object"}. A fine game.
    - A word about [the laundry]{"entity":"phrase","role":"object"}.
    - [New Year's Eve]{"entity":"phrase","role":"time"}.
    - [The connecting door]{"entity":"phrase","role":"object"}, now.
    - Then there's [Pellew]{"entity":"phrase","role":"object"}.
    - [Retired]{"entity":"phrase","role":"verb"} [early]{"entity":"phrase","role":"time"}. Noted.
    - [These satin slippers]{"entity":"phrase","role":"object"}.
    - Finally, [the pawnbroker]{"entity":"phrase","role":"object"}.
    - With [your aunt]{"entity":"phrase","role":"company"}. Quite so.
    - [A rest cure]{"entity":"phrase","role":"object"}. Ah.
    - [The dumbwaiter]{"entity":"phrase","role":"object"}.
    - To return to [Sabine]{"entity":"phrase","role":"object"}.
    - [Ferrars]{"entity":"phrase","role":"object"}.
- intent: verify
  examples: |
    - [Tipsy]{"entity":"phrase","role":"quality"}?
    - By [the service lift]{"entity":"phrase","role":"means"}?
    - [Anyone]{"entity":"phrase","role":"subject"} in [the corridor]{"entity":"phrase","role":"place"}?
    - [Door]{"entity":"phrase","role":"subject"} [ajar]{"entity":"phrase","role":"quality"}?
    - [Before]{"entity":"phrase","role":"time"} [the gong]{"entity":"phrase","role":"anchor"}?
    - [Try]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} on?
    - With [the Major]{"entity":"phrase","role":"company"}?
    - [Real pearls]{"entity":"phrase","role":"object"}?
    - In [your dressing gown]{"entity":"phrase","role":"object"}?
    - [Curtains]{"entity":"phrase","role":"subject"} [drawn]{"entity":"phrase","role":"quality"}?
    - [Knock]{"entity":"phrase","role":"verb"} [first]{"entity":"phrase","role":"pick"}?
    - Out to [the balcony]{"entity":"phrase","role":"goal"}?
    - [Leocadia]{"entity":"phrase","role":"subject"} [asleep]{"entity":"phrase","role":"quality"}?
    - [The entire evening]{"entity":"phrase","role":"time"}?
    - [Return]{"entity":"phrase","role":"verb"} [later]{"entity":"phrase","role":"time"}?
    - From [room service]{"entity":"phrase","role":"company"}?
    - [Clasp]{"entity":"phrase","role":"subject"} [broken]{"entity":"phrase","role":"quality"}?
    - [For your nerves]{"entity":"phrase","role":"reason"}?
    - [Anywhere]{"entity":"phrase","role":"place"} except [the pool]{"entity":"phrase","role":"excluded"}?
- intent: verify
  metadata: {tone: accusing}
  examples: |
    - [Slipped]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} into [your sleeve]{"entity":"phrase","role":"goal"}?
- intent: verify
  metadata: {topic: access}
  examples: |
    - [A pass key]{"entity":"phrase","role":"object"}, perhaps?
- intent: verify
  metadata: {topic: carrying}
  examples: |
    - [Handbag]{"entity":"phrase","role":"object"} with you?
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - Swear to it?
- intent: verify
  metadata: {topic: clothes}
  examples: |
    - [Wearing]{"entity":"phrase","role":"verb"} [a stole]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - Would [the barman]{"entity":"phrase","role":"subject"} remember you?
- intent: verify
  metadata: {topic: crowd}
  examples: |
    - [Ballroom]{"entity":"phrase","role":"subject"} [crowded]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: family}
  examples: |
    - [Widowed]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: feeling}
  examples: |
    - [Envious]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - [A regular]{"entity":"phrase","role":"object"} [here]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Aware [they]{"entity":"phrase","role":"subject"} were [uninsured]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: media}
  examples: |
    - [A good novel]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: money}
  examples: |
    - [Bill]{"entity":"phrase","role":"subject"} [unpaid]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - [Glimpse]{"entity":"phrase","role":"verb"} [his face]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: sound}
  examples: |
    - [Voices]{"entity":"phrase","role":"object"} through [the wall]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - [Anything]{"entity":"phrase","role":"subject"} [amiss]{"entity":"phrase","role":"quality"}?
