version: "3.1"
nlu:
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - I think you killed him, Miss Amory.
- intent: acknowledge
  examples: |
    - Quite so.
- intent: anything_else
  examples: |
    - Is there any other little thing you've left out?
- intent: apologise
  examples: |
    - Forgive me, that was a cheap remark.
- intent: ask_about
  examples: |
    - What [other business]{"entity":"phrase","role":"object"}?
- intent: ask_about
  metadata: {topic: past}
  examples: |
    - I'd like to hear about [your years in Kenya]{"entity":"phrase","role":"object"}.
- intent: ask_about
  metadata: {topic: pets}
  examples: |
    - Tell me about [the terrier]{"entity":"phrase","role":"object"}.
- intent: ask_about
  metadata: {topic: quarrel}
  examples: |
    - Tell me about [this feud over the hedge]{"entity":"phrase","role":"object"}.
- intent: ask_account
  examples: |
    - Describe [Saturday]{"entity":"phrase","role":"time"} for me from breakfast onwards.
- intent: ask_amount
  examples: |
    - How much did [he]{"entity":"phrase","role":"subject"} [swallow]{"entity":"phrase","role":"verb"}?
- intent: ask_amount
  metadata: {topic: proceeds}
  examples: |
    - How much of [what you took from the tin]{"entity":"phrase","role":"subject"} [remains]{"entity":"phrase","role":"verb"}?
- intent: ask_amount
  metadata: {topic: total}
  examples: |
    - How much did [the fete]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"} altogether?
- intent: ask_choice
  examples: |
    - Was this [about the cottage]{"entity":"phrase","role":"reason"} or [about the rosette]{"entity":"phrase","role":"reason"}?
    - Was it [jealousy]{"entity":"phrase","role":"reason"} or plain [dislike]{"entity":"phrase","role":"reason"}?
    - Did you [boil]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} or [dry]{"entity":"phrase","role":"verb"} them?
- intent: ask_choice
  metadata: {topic: awareness}
  examples: |
    - Does [Mabel]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"}, or has she only [guessed]{"entity":"phrase","role":"verb"}?
- intent: ask_choice
  metadata: {topic: intent}
  examples: |
    - Did you mean to [kill]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}, or only to [make him ill]{"entity":"phrase","role":"verb"}?
- intent: ask_count
  examples: |
    - How many [leaves]{"entity":"phrase","role":"asked"} did you [use]{"entity":"phrase","role":"verb"}?
    - How many [spoonfuls]{"entity":"phrase","role":"asked"} did [he]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"}?
- intent: ask_count
  metadata: {topic: total}
  examples: |
    - How many [jars]{"entity":"phrase","role":"asked"} did you [make]{"entity":"phrase","role":"verb"}, all told?
    - Adding them all up, how many [letters]{"entity":"phrase","role":"asked"} did you [send]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"}?
- intent: ask_doer
  examples: |
    - Who [washed up]{"entity":"phrase","role":"verb"}?
- intent: ask_doer
  metadata: {topic: future}
  examples: |
    - Who will [look after]{"entity":"phrase","role":"verb"} [your sister]{"entity":"phrase","role":"object"} now?
- intent: ask_doer
  metadata: {topic: introduction}
  examples: |
    - Who [recommended]{"entity":"phrase","role":"verb"} [this herbalist]{"entity":"phrase","role":"object"} to you?
- intent: ask_doer
  metadata: {topic: motive}
  examples: |
    - Who [benefits]{"entity":"phrase","role":"verb"} under [his will]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: outcome}
  examples: |
    - Who [took]{"entity":"phrase","role":"verb"} [first prize]{"entity":"phrase","role":"object"} in the end?
- intent: ask_doer
  metadata: {topic: procedure}
  examples: |
    - Who normally [signs]{"entity":"phrase","role":"verb"} [the entries]{"entity":"phrase","role":"object"} in?
- intent: ask_doer
  metadata: {topic: reported}
  examples: |
    - Who [raised]{"entity":"phrase","role":"verb"} [the alarm]{"entity":"phrase","role":"object"}?
- intent: ask_doing
  examples: |
    - What did [the doctor]{"entity":"phrase","role":"subject"} do [when]{"entity":"phrase","role":"time"} [he]{"entity":"phrase","role":"anchor"} [arrived]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_duration
  examples: |
    - How long was [she]{"entity":"phrase","role":"subject"} [alone]{"entity":"phrase","role":"alone"} in [the tent]{"entity":"phrase","role":"place"}?
- intent: ask_duration
  metadata: {topic: decision}
  examples: |
    - How long had you been [planning]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: ask_duration
  metadata: {topic: pets}
  examples: |
    - How long had you [had]{"entity":"phrase","role":"verb"} [the cat]{"entity":"phrase","role":"object"}?
- intent: ask_duration
  metadata: {topic: quarrel}
  examples: |
    - How long have you and [Mrs Catchpole]{"entity":"phrase","role":"company"} not been on speaking terms?
- intent: ask_how
  examples: |
    - How did you [get]{"entity":"phrase","role":"verb"} into [the tent]{"entity":"phrase","role":"goal"} without using the front?
    - How did you [prepare]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
    - How did [Toby]{"entity":"phrase","role":"subject"} [get]{"entity":"phrase","role":"verb"} under [the table]{"entity":"phrase","role":"goal"}?
- intent: ask_how
  metadata: {topic: age}
  examples: |
    - May I ask how [old]{"entity":"phrase","role":"quality"} you are?
- intent: ask_how
  metadata: {topic: crowd}
  examples: |
    - How [full]{"entity":"phrase","role":"quality"} was [the tent]{"entity":"phrase","role":"subject"} [at three]{"entity":"phrase","role":"time"}?
- intent: ask_how
  metadata: {topic: demeanour}
  examples: |
    - How was [he]{"entity":"phrase","role":"subject"} in himself [before the judging]{"entity":"phrase","role":"time"}?
    - How did [Mrs Catchpole]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: informant}
  examples: |
    - How did you [know]{"entity":"phrase","role":"verb"} about [his heart pills]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: introduction}
  examples: |
    - How did you and [the Major]{"entity":"phrase","role":"company"} [first]{"entity":"phrase","role":"pick"} [become acquainted]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: meaning}
  examples: |
    - "[Peculiar]{"entity":"phrase","role":"quality"}" how?
- intent: ask_how
  metadata: {topic: outcome}
  examples: |
    - Which way did [the committee vote]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: precautions}
  examples: |
    - How did you [make sure]{"entity":"phrase","role":"verb"} it couldn't be traced to your kitchen?
- intent: ask_how
  metadata: {topic: procedure}
  examples: |
    - How does [the judging]{"entity":"phrase","role":"subject"} ordinarily [work]{"entity":"phrase","role":"verb"}?
- intent: ask_more
  examples: |
    - Please go on, you'd got as far as the marrows.
- intent: ask_until
  examples: |
    - Until when were you on [the urn]{"entity":"phrase","role":"place"}?
- intent: ask_what
  examples: |
    - Which [jar]{"entity":"phrase","role":"asked"} did [he]{"entity":"phrase","role":"subject"} [open]{"entity":"phrase","role":"verb"} [first]{"entity":"phrase","role":"pick"}?
    - What else was in [the basket]{"entity":"phrase","role":"place"}?
    - What did you [strain]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} through?
- intent: ask_what
  metadata: {topic: advice}
  examples: |
    - What do you [suggest]{"entity":"phrase","role":"verb"} I do with all this?
- intent: ask_what
  metadata: {topic: carrying}
  examples: |
    - What were you [carrying]{"entity":"phrase","role":"verb"} under [the tea cloth]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - What were [his last words]{"entity":"phrase","role":"subject"} to you?
- intent: ask_what
  metadata: {topic: demeanour}
  examples: |
    - What was [the vicar's manner]{"entity":"phrase","role":"subject"} when he came out of the tent?
- intent: ask_what
  metadata: {topic: duties}
  examples: |
    - What does [being in charge of the tea tent]{"entity":"phrase","role":"subject"} [involve]{"entity":"phrase","role":"verb"}?
    - And as honorary secretary, what are you [responsible]{"entity":"phrase","role":"quality"} for?
- intent: ask_what
  metadata: {topic: fate}
  examples: |
    - What have you [done]{"entity":"phrase","role":"verb"} with [the saucepan]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: feeling}
  examples: |
    - What did you [feel]{"entity":"phrase","role":"verb"} as he lifted the spoon?
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - What did you yourself [eat]{"entity":"phrase","role":"verb"} [that afternoon]{"entity":"phrase","role":"time"}?
- intent: ask_what
  metadata: {topic: future}
  examples: |
    - What do you [imagine]{"entity":"phrase","role":"verb"} happens to you next?
- intent: ask_what
  metadata: {topic: hearsay}
  examples: |
    - What's [the village]{"entity":"phrase","role":"subject"} [saying]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: meaning}
  examples: |
    - "[He had it coming]{"entity":"phrase","role":"object"}" is a curious phrase, so what do you mean by it?
    - What are you implying by "[her little ways]{"entity":"phrase","role":"object"}"?
- intent: ask_what
  metadata: {topic: name}
  examples: |
    - What is [the herbalist]{"entity":"phrase","role":"subject"} [called]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - What did you [think]{"entity":"phrase","role":"verb"} of [the Major]{"entity":"phrase","role":"object"}, frankly?
- intent: ask_what
  metadata: {topic: precautions}
  examples: |
    - What did you do to [keep]{"entity":"phrase","role":"verb"} [your sister]{"entity":"phrase","role":"object"} from finding the pan?
- intent: ask_what
  metadata: {topic: proceeds}
  examples: |
    - What would you have [done]{"entity":"phrase","role":"verb"} with [the legacy]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: really}
  examples: |
    - What truly [went on]{"entity":"phrase","role":"verb"} behind [the marquee]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: security}
  examples: |
    - What kind of [lock]{"entity":"phrase","role":"asked"} is on [the village hall kitchen]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: smoking}
  examples: |
    - What [brand]{"entity":"phrase","role":"asked"} do you [smoke]{"entity":"phrase","role":"verb"}?
- intent: ask_when
  examples: |
    - When did [Mabel]{"entity":"phrase","role":"subject"} [come back]{"entity":"phrase","role":"verb"} from [the tombola]{"entity":"phrase","role":"source"}?
    - When were you [last]{"entity":"phrase","role":"pick"} in [the Major's kitchen]{"entity":"phrase","role":"place"}?
    - When did you [swap]{"entity":"phrase","role":"verb"} [the jars]{"entity":"phrase","role":"object"}?
    - When did [the Major]{"entity":"phrase","role":"subject"} [arrive]{"entity":"phrase","role":"verb"} on [the green]{"entity":"phrase","role":"goal"}?
    - When did you [pick]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {topic: decision}
  examples: |
    - When did it [first]{"entity":"phrase","role":"pick"} [occur]{"entity":"phrase","role":"verb"} to you to [poison]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}?
- intent: ask_where
  examples: |
    - Where did [his wife]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"} [during the speeches]{"entity":"phrase","role":"time"}?
    - Where did you [go]{"entity":"phrase","role":"verb"} [once]{"entity":"phrase","role":"time"} [the ambulance]{"entity":"phrase","role":"anchor"} had [left]{"entity":"phrase","role":"anchor_verb"}?
    - Where did you [store]{"entity":"phrase","role":"verb"} [the leaves]{"entity":"phrase","role":"object"} while they dried?
    - Where were you [standing]{"entity":"phrase","role":"verb"} [while]{"entity":"phrase","role":"time"} [he]{"entity":"phrase","role":"anchor"} [ate]{"entity":"phrase","role":"anchor_verb"} it?
    - Where did [Mrs Catchpole]{"entity":"phrase","role":"subject"} [put]{"entity":"phrase","role":"verb"} [her handbag]{"entity":"phrase","role":"object"}?
    - Where exactly did you [set]{"entity":"phrase","role":"verb"} [your jar]{"entity":"phrase","role":"object"} down?
- intent: ask_where
  metadata: {topic: alibi}
  examples: |
    - Where were you [when]{"entity":"phrase","role":"time"} [he]{"entity":"phrase","role":"anchor"} [collapsed]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - Where did [the damsons]{"entity":"phrase","role":"subject"} [come from]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: outcome}
  examples: |
    - And where did [your damson]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} in the placings?
- intent: ask_where
  metadata: {topic: past}
  examples: |
    - Where did you [live]{"entity":"phrase","role":"verb"} [before]{"entity":"phrase","role":"time"} you [came]{"entity":"phrase","role":"anchor_verb"} to [Nether Combe]{"entity":"phrase","role":"anchor"}?
- intent: ask_who
  examples: |
    - To whom did [Toby]{"entity":"phrase","role":"subject"} [pass]{"entity":"phrase","role":"verb"} [the plate]{"entity":"phrase","role":"object"}?
    - For whom was [the smaller jar]{"entity":"phrase","role":"subject"} [made]{"entity":"phrase","role":"verb"}?
    - Who were you [pouring]{"entity":"phrase","role":"verb"} with?
- intent: ask_who
  metadata: {topic: advice}
  examples: |
    - Whose door should I be [knocking]{"entity":"phrase","role":"verb"} on?
- intent: ask_who
  metadata: {topic: hearsay}
  examples: |
    - Whom have [the gossips]{"entity":"phrase","role":"subject"} [settled]{"entity":"phrase","role":"verb"} on?
- intent: ask_who
  metadata: {topic: informant}
  examples: |
    - From whom did you [learn]{"entity":"phrase","role":"verb"} that [he]{"entity":"phrase","role":"subject"} would be [judging]{"entity":"phrase","role":"verb"}?
- intent: ask_who
  metadata: {topic: romance}
  examples: |
    - With whom was [he]{"entity":"phrase","role":"subject"} [carrying on]{"entity":"phrase","role":"verb"}?
- intent: ask_who
  metadata: {topic: shielding}
  examples: |
    - Whom are you so [afraid]{"entity":"phrase","role":"quality"} of, Miss Amory?
- intent: ask_why
  examples: |
    - Why did [she]{"entity":"phrase","role":"subject"} [leave]{"entity":"phrase","role":"verb"} so early?
    - Why did you [want]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} dead?
- intent: ask_why
  metadata: {topic: past}
  examples: |
    - What made you [give up]{"entity":"phrase","role":"verb"} [nursing]{"entity":"phrase","role":"object"}?
- intent: ask_why
  metadata: {topic: really}
  examples: |
    - You weren't looking for a cardigan, so why were you really in [that tent]{"entity":"phrase","role":"place"}?
- intent: ask_why
  metadata: {topic: selection}
  examples: |
    - Why [foxglove]{"entity":"phrase","role":"object"}, with a whole garden to choose from?
    - Why do it at [the fete]{"entity":"phrase","role":"place"}, of all places?
    - You'd waited eleven years, so why [this summer]{"entity":"phrase","role":"time"}?
- intent: assert
  examples: |
    - So you [made]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [on Thursday]{"entity":"phrase","role":"time"} and [carried]{"entity":"phrase","role":"verb"} it down yourself.
    - So [the jar]{"entity":"phrase","role":"subject"} was out of your sight for [ten minutes]{"entity":"phrase","role":"length"} at most.
    - Then [the labels]{"entity":"phrase","role":"subject"} were [changed]{"entity":"phrase","role":"verb"} [after lunch]{"entity":"phrase","role":"time"}.
- intent: assert
  metadata: {topic: awareness}
  examples: |
    - [The vicar]{"entity":"phrase","role":"subject"} [suspects]{"entity":"phrase","role":"verb"} you, I think.
- intent: assert
  metadata: {topic: blame, tone: accusing}
  examples: |
    - You [put]{"entity":"phrase","role":"verb"} [Mabel's name]{"entity":"phrase","role":"object"} on it and let her be led off in front of the whole village.
- intent: assert
  metadata: {topic: decision}
  examples: |
    - Jam takes a day to set, so this was hardly [a sudden impulse]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: feeling}
  examples: |
    - You must have been [mortified]{"entity":"phrase","role":"quality"}, with everybody watching.
    - That letter must have [come]{"entity":"phrase","role":"verb"} as [a dreadful shock]{"entity":"phrase","role":"object"}.
    - You must have been [beside yourself]{"entity":"phrase","role":"quality"}.
- intent: assert
  metadata: {topic: informant}
  examples: |
    - [Somebody]{"entity":"phrase","role":"subject"} must have [told]{"entity":"phrase","role":"verb"} you he always tasted the damson first.
- intent: assert
  metadata: {topic: intent, tone: accusing}
  examples: |
    - You [handed]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"} [that spoon]{"entity":"phrase","role":"object"} knowing exactly what was on it.
- intent: assert
  metadata: {topic: precautions}
  examples: |
    - You [disguised]{"entity":"phrase","role":"verb"} [your handwriting]{"entity":"phrase","role":"object"} on [the label]{"entity":"phrase","role":"place"}.
- intent: assert
  metadata: {topic: quarrel}
  examples: |
    - You [never]{"entity":"phrase","role":"negation"} [forgave]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} for disqualifying you.
- intent: assert
  metadata: {topic: romance}
  examples: |
    - You were [sweet]{"entity":"phrase","role":"quality"} on [him]{"entity":"phrase","role":"company"}, and he married somebody else.
- intent: assert
  metadata: {topic: security}
  examples: |
    - So [the security]{"entity":"phrase","role":"subject"} [consisted]{"entity":"phrase","role":"verb"} of [a rope and a Brownie]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: shielding}
  examples: |
    - You [saw]{"entity":"phrase","role":"verb"} who it was, and you're keeping it to yourself out of kindness.
- intent: assert
  metadata: {topic: smoking}
  examples: |
    - I hadn't taken you for [a smoker]{"entity":"phrase","role":"object"}.
- intent: bait
  metadata: {topic: warning}
  examples: |
    - If I send a constable round to [your compost heap]{"entity":"phrase","role":"place"}, will he find anything?
- intent: catch_slip
  examples: |
    - Who told you it was in [the jam]{"entity":"phrase","role":"object"}, because I certainly didn't?
    - I only said he was taken ill; you're the one who said [poison]{"entity":"phrase","role":"object"}.
    - Interesting that you should say [digitalis]{"entity":"phrase","role":"object"}, when the results came in ten minutes ago.
    - We have never made [the second jar]{"entity":"phrase","role":"object"} public.
    - How can you know it tasted [bitter]{"entity":"phrase","role":"object"} if you never went near it?
- intent: charge
  examples: |
    - I charge [Edith Amory]{"entity":"phrase","role":"object"} with murdering him with [foxglove]{"entity":"phrase","role":"means"} [because he was going to sell her cottage]{"entity":"phrase","role":"reason"}.
    - Charge [Miss Amory]{"entity":"phrase","role":"object"}, on the basis of [the label]{"entity":"phrase","role":"evidence"} and [the analyst's report]{"entity":"phrase","role":"evidence"}.
- intent: check_claim
  examples: |
    - Check with [the chemist]{"entity":"phrase","role":"company"} whether [that prescription]{"entity":"phrase","role":"object"} exists.
    - Somebody had better confirm [the cardigan story]{"entity":"phrase","role":"object"}.
    - I want that checked before we go any further.
    - Check [the rota]{"entity":"phrase","role":"object"} with [the vicar's wife]{"entity":"phrase","role":"company"}.
- intent: cite_evidence
  examples: |
    - [A stallholder]{"entity":"phrase","role":"evidence"} saw you [coming out]{"entity":"phrase","role":"verb"} of [the back of the tent]{"entity":"phrase","role":"source"}.
    - [This photograph]{"entity":"phrase","role":"evidence"} shows you holding [two jars]{"entity":"phrase","role":"object"}, not one.
    - How do you account for [the stalks in your dustbin]{"entity":"phrase","role":"evidence"}?
- intent: close
  examples: |
    - I shan't keep you from your hens any longer.
- intent: compare
  examples: |
    - [The vicar]{"entity":"phrase","role":"subject"} says you [insisted]{"entity":"phrase","role":"verb"} on [carrying]{"entity":"phrase","role":"verb"} [the tray]{"entity":"phrase","role":"object"}.
    - [Your sister]{"entity":"phrase","role":"subject"} seems to think you were up [until two]{"entity":"phrase","role":"time"}, boiling something.
    - You say raspberry, but [Mabel]{"entity":"phrase","role":"subject"} says [damson]{"entity":"phrase","role":"object"}.
    - That's not how [Mrs Catchpole]{"entity":"phrase","role":"subject"} tells it.
    - If [Dr Finch]{"entity":"phrase","role":"subject"} is to be believed, you [asked]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"} about [doses]{"entity":"phrase","role":"object"}.
    - I have it from [the widow]{"entity":"phrase","role":"subject"} that you [called]{"entity":"phrase","role":"verb"} at [the house]{"entity":"phrase","role":"place"} [on Friday]{"entity":"phrase","role":"time"}.
    - How do [5]{"entity":"phrase","role":"number"} and [8]{"entity":"phrase","role":"number"} compare?
    - [Young Toby]{"entity":"phrase","role":"subject"} swears the jar was [yours]{"entity":"phrase","role":"quality"}.
- intent: demand
  examples: |
    - Now let's have what actually happened.
    - That's very interesting about the dahlias, but please answer the question.
- intent: doubt
  examples: |
    - Oh, come now, Miss Amory.
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - And you happened to dig up [the foxgloves]{"entity":"phrase","role":"object"} [the very same week]{"entity":"phrase","role":"time"}.
    - Sixty people at the tea table, and by sheer luck you're the one who didn't taste it.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [Forty minutes]{"entity":"phrase","role":"length"} to fetch a tea towel?
    - You've gardened for fifty years and you mistook it for [comfrey]{"entity":"phrase","role":"object"}?
    - People don't generally wash up [one spoon]{"entity":"phrase","role":"object"} while a man is dying on the grass.
- intent: doubt
  metadata: {topic: liar}
  examples: |
    - So that's [three respectable people]{"entity":"phrase","role":"subject"}, all lying.
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - You can recite the prize list for 1998, but [Saturday]{"entity":"phrase","role":"time"} is a blur.
    - That's a very precise recollection of somebody else's handbag.
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - It's a hard thing to be turned out of your home at seventy.
- intent: explain
  examples: |
    - Then help me understand it.
- intent: explain
  metadata: {topic: blame}
  examples: |
    - How could you sit in church and let [Mabel]{"entity":"phrase","role":"object"} be blamed?
- intent: explain
  metadata: {topic: coincidence}
  examples: |
    - Two judges taken ill in two years, both after your jam, is quite a coincidence, isn't it?
- intent: explain
  metadata: {topic: implausible}
  examples: |
    - Isn't it rather odd to bake a cake for [someone you can't abide]{"entity":"phrase","role":"company"}?
- intent: explain
  metadata: {topic: liar}
  examples: |
    - Why should [a child of nine]{"entity":"phrase","role":"subject"} make up such a thing?
- intent: follow_up
  examples: |
    - No, [the produce tent]{"entity":"phrase","role":"object"}, not the tea tent.
    - I mean [after the prize-giving]{"entity":"phrase","role":"time"}.
    - And what about [the scones]{"entity":"phrase","role":"object"}?
    - And [the chutney]{"entity":"phrase","role":"object"}?
    - No, I meant [last year's fete]{"entity":"phrase","role":"time"}.
- intent: hypothetical
  metadata: {topic: advice}
  examples: |
    - You know this village and I don't, so where would you begin?
- intent: hypothetical
  metadata: {topic: appearance}
  examples: |
    - How do you think that will sound when it's read out in court?
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - You wouldn't mind giving us [your fingerprints]{"entity":"phrase","role":"object"}, would you?
- intent: hypothetical
  metadata: {topic: counterfactual}
  examples: |
    - What if [a child]{"entity":"phrase","role":"subject"} had tasted it first?
    - If [he]{"entity":"phrase","role":"subject"} had apologised, would you have taken the jar back?
    - Would you have spoken up if [the vicar]{"entity":"phrase","role":"subject"} had reached for the spoon?
- intent: interview
  examples: |
    - I'll see [the vicar]{"entity":"phrase","role":"object"} next.
- intent: minimise
  metadata: {tone: warm}
  examples: |
    - He was a bully, and I doubt you're the first to have thought of it.
- intent: offer_comfort
  examples: |
    - Would you like some tea, which I promise I made myself?
- intent: quote
  examples: |
    - You told me you had [never]{"entity":"phrase","role":"negation"} [grown]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"}.
    - You said you [wished]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} [no harm]{"entity":"phrase","role":"object"}.
- intent: read_item
  examples: |
    - Let me see [the analyst's report]{"entity":"phrase","role":"evidence"}.
- intent: read_rights
  examples: |
    - You needn't say anything, Miss Amory, though I realise that goes against the grain.
- intent: remark
  examples: |
    - So [the band]{"entity":"phrase","role":"subject"} is [playing]{"entity":"phrase","role":"verb"} and everyone is looking the other way.
    - Let us turn to [the labels]{"entity":"phrase","role":"object"}.
    - [Twelve jars]{"entity":"phrase","role":"object"}, one table, and one spoon.
    - There's one small thing about [the lid]{"entity":"phrase","role":"object"} that puzzles me.
    - [He]{"entity":"phrase","role":"subject"} [picks up]{"entity":"phrase","role":"verb"} [the spoon]{"entity":"phrase","role":"object"}, and the whole tent goes quiet.
    - I noticed [a gap]{"entity":"phrase","role":"object"} in your border as I came up the path.
- intent: remark
  metadata: {topic: appearance}
  examples: |
    - It doesn't make a pretty picture, Miss Amory.
- intent: remark
  metadata: {topic: warning}
  examples: |
    - [The jar]{"entity":"phrase","role":"subject"} has gone to the analyst, and he's very thorough.
    - I shall ask [your sister]{"entity":"phrase","role":"object"} the same question, so do be sure.
- intent: still_story
  examples: |
    - And you're content to leave it at that, are you?
- intent: summary
  examples: |
    - May I just go over that once more?
- intent: verify
  examples: |
    - Did [the vicar]{"entity":"phrase","role":"subject"} [taste]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} as well?
    - Did you [stop]{"entity":"phrase","role":"verb"} at [the churchyard]{"entity":"phrase","role":"place"} on your way down?
    - Have you [called]{"entity":"phrase","role":"verb"} on [the widow]{"entity":"phrase","role":"company"} [since Saturday]{"entity":"phrase","role":"time"}?
    - Did [Toby]{"entity":"phrase","role":"subject"} [see]{"entity":"phrase","role":"verb"} you change them over?
    - Wasn't [the flap]{"entity":"phrase","role":"subject"} [tied down]{"entity":"phrase","role":"quality"}?
    - Didn't [he]{"entity":"phrase","role":"subject"} [bring]{"entity":"phrase","role":"verb"} [his own spoon]{"entity":"phrase","role":"object"}?
    - Weren't [the jars]{"entity":"phrase","role":"subject"} [sealed]{"entity":"phrase","role":"quality"} with [wax]{"entity":"phrase","role":"means"}?
    - Was [anything]{"entity":"phrase","role":"subject"} [left]{"entity":"phrase","role":"verb"} in [the dish]{"entity":"phrase","role":"place"}?
    - Did [anyone]{"entity":"phrase","role":"subject"} [else]{"entity":"phrase","role":"excluded"} [fall ill]{"entity":"phrase","role":"verb"}?
    - Had [anything]{"entity":"phrase","role":"subject"} been [spilt]{"entity":"phrase","role":"verb"} on [the cloth]{"entity":"phrase","role":"place"}?
    - Did you [go]{"entity":"phrase","role":"verb"} to [him]{"entity":"phrase","role":"goal"} when he fell?
    - Did [he]{"entity":"phrase","role":"subject"} [ask]{"entity":"phrase","role":"verb"} for [water]{"entity":"phrase","role":"object"}?
    - Did you [stay]{"entity":"phrase","role":"verb"} for [the raffle]{"entity":"phrase","role":"object"}?
    - Hadn't [the tent]{"entity":"phrase","role":"subject"} been [cleared]{"entity":"phrase","role":"verb"} [by two]{"entity":"phrase","role":"time"}?
    - Isn't [that]{"entity":"phrase","role":"subject"} [your gingham]{"entity":"phrase","role":"object"} on [the lid]{"entity":"phrase","role":"place"}?
    - Did [anything]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"} [back]{"entity":"phrase","role":"goal"} to the wrong owner?
    - Was [anyone]{"entity":"phrase","role":"subject"} [sitting]{"entity":"phrase","role":"verb"} by [the entrance]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: ability}
  examples: |
    - Could you [tell]{"entity":"phrase","role":"verb"} [foxglove]{"entity":"phrase","role":"object"} from comfrey?
- intent: verify
  metadata: {topic: access}
  examples: |
    - Have you [a key to the hall]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: appearance}
  examples: |
    - Can you see why that might look suspicious?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - Did [his wife]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} about [the letters]{"entity":"phrase","role":"object"}?
    - Has [your sister]{"entity":"phrase","role":"subject"} [any idea]{"entity":"phrase","role":"object"} what you've done?
- intent: verify
  metadata: {topic: blame}
  examples: |
    - Would you have [let]{"entity":"phrase","role":"verb"} [his widow]{"entity":"phrase","role":"object"} stand trial?
- intent: verify
  metadata: {topic: consent}
  examples: |
    - Might we [look]{"entity":"phrase","role":"verb"} in [your pantry]{"entity":"phrase","role":"place"}?
    - Have I your permission to [borrow]{"entity":"phrase","role":"verb"} [the recipe book]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: decision}
  examples: |
    - Had you already [decided]{"entity":"phrase","role":"verb"} when you filled in the entry form?
- intent: verify
  metadata: {topic: demeanour}
  examples: |
    - Did [his wife]{"entity":"phrase","role":"subject"} [look]{"entity":"phrase","role":"verb"} [upset]{"entity":"phrase","role":"quality"} to you?
- intent: verify
  metadata: {topic: drink}
  examples: |
    - Had you been at [the elderflower wine]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: duties}
  examples: |
    - Was it [your job]{"entity":"phrase","role":"subject"} to [label]{"entity":"phrase","role":"verb"} [the entries]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: future}
  examples: |
    - Can you [go on living]{"entity":"phrase","role":"verb"} in [the village]{"entity":"phrase","role":"place"} after this?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - Do you [enter]{"entity":"phrase","role":"verb"} [every year]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: health}
  examples: |
    - Do you [take]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"} for your own heart?
- intent: verify
  metadata: {topic: hearsay}
  examples: |
    - Was there [talk]{"entity":"phrase","role":"subject"} about [the Major and the organist]{"entity":"phrase","role":"object"}?
    - Is it [common talk]{"entity":"phrase","role":"object"} that the judging is fixed?
- intent: verify
  metadata: {topic: hobby}
  examples: |
    - Is [gardening]{"entity":"phrase","role":"subject"} [your great passion]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: home}
  examples: |
    - Do you [rent]{"entity":"phrase","role":"verb"} [the cottage]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: informant}
  examples: |
    - Was it [the doctor's receptionist]{"entity":"phrase","role":"subject"} who [let that slip]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: intent}
  examples: |
    - Could [the leaves]{"entity":"phrase","role":"subject"} have [got in]{"entity":"phrase","role":"verb"} [by accident]{"entity":"phrase","role":"quality"}?
    - Was [the dose]{"entity":"phrase","role":"subject"} meant to be [fatal]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: introduction}
  examples: |
    - Did you [meet]{"entity":"phrase","role":"verb"} through [the church]{"entity":"phrase","role":"means"}?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Did you know [he]{"entity":"phrase","role":"subject"} [had]{"entity":"phrase","role":"verb"} [a weak heart]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: liar}
  examples: |
    - Am I to understand that [the vicar]{"entity":"phrase","role":"subject"} is [telling fibs]{"entity":"phrase","role":"verb"}?
    - Has [Mrs Catchpole]{"entity":"phrase","role":"subject"} [invented]{"entity":"phrase","role":"verb"} [the whole conversation]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: meaning}
  examples: |
    - Is "[indisposed]{"entity":"phrase","role":"object"}" your word for drunk?
- intent: verify
  metadata: {topic: memory}
  examples: |
    - Do you honestly not [remember]{"entity":"phrase","role":"verb"} who handed you the plate?
- intent: verify
  metadata: {topic: past}
  examples: |
    - Weren't you [a dispenser]{"entity":"phrase","role":"object"} before you retired?
- intent: verify
  metadata: {topic: pets}
  examples: |
    - Do you [keep]{"entity":"phrase","role":"verb"} [any animals]{"entity":"phrase","role":"object"} besides the hens?
- intent: verify
  metadata: {topic: precautions}
  examples: |
    - Did you [wipe]{"entity":"phrase","role":"verb"} [the jar]{"entity":"phrase","role":"object"} afterwards?
- intent: verify
  metadata: {topic: procedure}
  examples: |
    - Are [the jars]{"entity":"phrase","role":"subject"} meant to be [anonymous]{"entity":"phrase","role":"quality"} under the rules?
- intent: verify
  metadata: {topic: proceeds}
  examples: |
    - Have you [spent]{"entity":"phrase","role":"verb"} [the raffle money]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - Did you and [the Major]{"entity":"phrase","role":"company"} [have words]{"entity":"phrase","role":"verb"} [that morning]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: regret}
  examples: |
    - Do you [wish]{"entity":"phrase","role":"verb"} you could take it back?
- intent: verify
  metadata: {topic: reported}
  examples: |
    - Did you [tell]{"entity":"phrase","role":"verb"} [anyone]{"entity":"phrase","role":"company"} the seal was broken?
    - Did you [warn]{"entity":"phrase","role":"verb"} [the doctor]{"entity":"phrase","role":"company"} what he might have eaten?
- intent: verify
  metadata: {topic: romance}
  examples: |
    - Were you and [the Major]{"entity":"phrase","role":"company"} [ever]{"entity":"phrase","role":"pick"} [more than friends]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: security}
  examples: |
    - Was [anyone]{"entity":"phrase","role":"subject"} [guarding]{"entity":"phrase","role":"verb"} [the produce tent]{"entity":"phrase","role":"object"} over lunch?
    - Was [the tent]{"entity":"phrase","role":"subject"} [locked up]{"entity":"phrase","role":"quality"} in any way [overnight]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: selection}
  examples: |
    - Did you [choose]{"entity":"phrase","role":"verb"} [damson]{"entity":"phrase","role":"object"} [because it would hide the taste]{"entity":"phrase","role":"reason"}?
- intent: verify
  metadata: {topic: shielding}
  examples: |
    - Is it [your sister]{"entity":"phrase","role":"object"} you're [protecting]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - Did you [see]{"entity":"phrase","role":"verb"} [anyone]{"entity":"phrase","role":"object"} touch the jars?
- intent: verify
  metadata: {topic: smoking}
  examples: |
    - You slipped out for air, you say, but do you [smoke]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - Did [anything]{"entity":"phrase","role":"subject"} [strike]{"entity":"phrase","role":"verb"} you as [out of place]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: vantage}
  examples: |
    - Could you [see]{"entity":"phrase","role":"verb"} [the judging table]{"entity":"phrase","role":"object"} from behind [the urn]{"entity":"phrase","role":"source"}?
- intent: verify
  metadata: {topic: weather}
  examples: |
    - Had it [started to rain]{"entity":"phrase","role":"verb"} [by then]{"entity":"phrase","role":"time"}?
- intent: which_is_it
  examples: |
    - You never left the urn, and you also went home for a cardigan, so which shall I believe?
- intent: why_lie
  examples: |
    - Why pretend you hadn't entered?
- intent: why_not
  examples: |
    - Why didn't you [enter]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} under your own name?
- intent: why_not
  metadata: {topic: reported}
  examples: |
    - Why didn't you [go]{"entity":"phrase","role":"verb"} to [the police]{"entity":"phrase","role":"goal"} about the letters?
