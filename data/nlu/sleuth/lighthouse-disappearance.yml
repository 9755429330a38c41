version: "3.1"
nlu:
- intent: accuse
  examples: |
    - You are the guilty man
- intent: acknowledge
  examples: |
    - Singular. Most singular.
    - I do not threaten, madam, I merely enquire
- intent: anything_else
  examples: |
    - Is there any other point to which you would draw my attention?
- intent: apologise
  examples: |
    - I was harsher than I needed to be, and I regret it
- intent: ask_about
  examples: |
    - "[The usual]{"entity":"phrase","role":"object"}" conveys nothing to me, be precise
    - [A letter]{"entity":"phrase","role":"object"}! You interest me exceedingly, what letter?
    - And what is [this Mr Rendall]{"entity":"phrase","role":"object"}?
- intent: ask_about
  metadata: {topic: crime}
  examples: |
    - Give me, in your own fashion, what you know of [this vanishing]{"entity":"phrase","role":"object"}
- intent: ask_about
  metadata: {topic: family}
  examples: |
    - Have you people there? Tell me of [them]{"entity":"phrase","role":"object"}
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - [A boat]{"entity":"phrase","role":"object"}! Of what rig, what colour?
- intent: ask_about
  metadata: {topic: self}
  examples: |
    - Who are you, and how came you to such a trade?
- intent: ask_account
  examples: |
    - Let me have [the struggle]{"entity":"phrase","role":"object"}, blow by blow
- intent: ask_amount
  examples: |
    - A purse, containing how much?
- intent: ask_amount
  metadata: {topic: money}
  examples: |
    - How deep were you in [his books]{"entity":"phrase","role":"place"}?
- intent: ask_choice
  examples: |
    - "[Missing]{"entity":"phrase","role":"quality"}", or "[drowned]{"entity":"phrase","role":"quality"}"?
- intent: ask_choice
  metadata: {topic: route}
  examples: |
    - Did [she]{"entity":"phrase","role":"subject"} [make for]{"entity":"phrase","role":"verb"} [the mainland]{"entity":"phrase","role":"goal"} or [the open sea]{"entity":"phrase","role":"goal"}?
- intent: ask_count
  examples: |
    - How often must [the clockwork]{"entity":"phrase","role":"subject"} be [wound]{"entity":"phrase","role":"verb"}?
    - How many [steps]{"entity":"phrase","role":"asked"} are there?
    - And how many [places]{"entity":"phrase","role":"asked"} were [laid]{"entity":"phrase","role":"verb"}?
- intent: ask_count
  metadata: {topic: crowd}
  examples: |
    - How many [aboard]{"entity":"phrase","role":"place"}?
- intent: ask_count
  metadata: {topic: family}
  examples: |
    - And how many [children]{"entity":"phrase","role":"asked"}?
- intent: ask_doer
  examples: |
    - Who had charge of [the light]{"entity":"phrase","role":"object"} [from midnight]{"entity":"phrase","role":"time"}?
    - Who [brought]{"entity":"phrase","role":"verb"} [the message]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: accomplice}
  examples: |
    - Who are [your confederates]{"entity":"phrase","role":"subject"} ashore?
- intent: ask_doer
  metadata: {topic: motive}
  examples: |
    - Who [profits]{"entity":"phrase","role":"verb"} if [Garrick]{"entity":"phrase","role":"subject"} holds his tongue for ever?
- intent: ask_doer
  metadata: {topic: news}
  examples: |
    - Who [roused]{"entity":"phrase","role":"verb"} you with the news?
- intent: ask_doer
  metadata: {topic: origin}
  examples: |
    - From whom did [it]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"}?
- intent: ask_doer
  metadata: {topic: outcome}
  examples: |
    - [Draughts]{"entity":"phrase","role":"object"}, and who generally [won]{"entity":"phrase","role":"verb"}?
- intent: ask_doing
  examples: |
    - And what was [he]{"entity":"phrase","role":"subject"} about?
    - What was your [first]{"entity":"phrase","role":"pick"} action?
    - How did [he]{"entity":"phrase","role":"subject"} [occupy]{"entity":"phrase","role":"verb"} himself?
    - [Thereafter]{"entity":"phrase","role":"time"}?
- intent: ask_duration
  examples: |
    - for how many minutes?
- intent: ask_duration
  metadata: {topic: family}
  examples: |
    - How long have you been [married]{"entity":"phrase","role":"quality"}?
- intent: ask_how
  metadata: {topic: demeanour}
  examples: |
    - In what spirits did [he]{"entity":"phrase","role":"subject"} [appear]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: distance}
  examples: |
    - And from [the door]{"entity":"phrase","role":"source"} to [the west landing]{"entity":"phrase","role":"goal"} is how far?
- intent: ask_how
  metadata: {topic: hobby}
  examples: |
    - How does one [kill]{"entity":"phrase","role":"verb"} [the time]{"entity":"phrase","role":"object"} out there?
- intent: ask_how
  metadata: {topic: news}
  examples: |
    - How was [the thing]{"entity":"phrase","role":"subject"} [made known]{"entity":"phrase","role":"verb"} to you?
- intent: ask_how
  metadata: {topic: opinion}
  examples: |
    - Was [he]{"entity":"phrase","role":"subject"} a hard master, how did you [rate]{"entity":"phrase","role":"verb"} him?
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - How did [he]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"}, on foot?
- intent: ask_how
  metadata: {topic: vantage}
  examples: |
    - How near did [she]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: weather}
  examples: |
    - How [stood]{"entity":"phrase","role":"verb"} [the wind]{"entity":"phrase","role":"subject"}?
- intent: ask_more
  examples: |
    - Pray proceed, and omit no trifle
    - Be so kind as to enlarge upon that
- intent: ask_program
  examples: |
    - I deduce from your prose that you are a machine. Am I right?
- intent: ask_until
  examples: |
    - Until what hour?
    - And you [watched]{"entity":"phrase","role":"verb"} [the light]{"entity":"phrase","role":"object"} until when?
- intent: ask_what
  examples: |
    - What did [he]{"entity":"phrase","role":"subject"} [threaten]{"entity":"phrase","role":"verb"} to do?
- intent: ask_what
  metadata: {topic: age}
  examples: |
    - And you are now of what [age]{"entity":"phrase","role":"asked"}?
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - How was [he]{"entity":"phrase","role":"subject"} [clad]{"entity":"phrase","role":"verb"}?
    - In what state were [his boots]{"entity":"phrase","role":"subject"}?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - What [passed]{"entity":"phrase","role":"verb"} between you?
    - What [form of words]{"entity":"phrase","role":"asked"} did [he]{"entity":"phrase","role":"subject"} [use]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: culprit}
  examples: |
    - What is your own theory of the business?
- intent: ask_what
  metadata: {topic: fate}
  examples: |
    - And what did [he]{"entity":"phrase","role":"subject"} [do]{"entity":"phrase","role":"verb"} with [it]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: feeling}
  examples: |
    - What did you [feel]{"entity":"phrase","role":"verb"}, writing up his log for him?
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - What had you for [supper]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: media}
  examples: |
    - What was [he]{"entity":"phrase","role":"subject"} [reading]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: name}
  examples: |
    - [The skipper's name]{"entity":"phrase","role":"object"}, if you please
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - What did [he]{"entity":"phrase","role":"subject"} [think]{"entity":"phrase","role":"verb"} of [his second]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: sight}
  examples: |
    - And what did you [behold]{"entity":"phrase","role":"verb"}?
- intent: ask_when
  examples: |
    - When did you [last]{"entity":"phrase","role":"pick"} [clap eyes on]{"entity":"phrase","role":"verb"} [Mr Garrick]{"entity":"phrase","role":"object"}?
    - Since when had [he]{"entity":"phrase","role":"subject"} been [so]{"entity":"phrase","role":"quality"}?
    - So early? At what hour precisely?
- intent: ask_when
  metadata: {topic: quarrel}
  examples: |
    - When did [they]{"entity":"phrase","role":"subject"} [fall out]{"entity":"phrase","role":"verb"}?
- intent: ask_when
  metadata: {topic: sleep}
  examples: |
    - At what hour did you [turn in]{"entity":"phrase","role":"verb"}?
- intent: ask_when
  metadata: {topic: weather}
  examples: |
    - When did [the fog]{"entity":"phrase","role":"subject"} [come down]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  examples: |
    - Whereabouts?
    - Where did you [search]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: alibi}
  examples: |
    - Where were you [at the fatal hour]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: distance}
  examples: |
    - Where does [his inn]{"entity":"phrase","role":"subject"} [stand]{"entity":"phrase","role":"verb"} in relation to [the quay]{"entity":"phrase","role":"place"}?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - Where [lies]{"entity":"phrase","role":"verb"} [the boathook]{"entity":"phrase","role":"subject"}?
- intent: ask_where
  metadata: {topic: home}
  examples: |
    - Where do you [lodge]{"entity":"phrase","role":"verb"} when ashore?
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - Where did you [come by]{"entity":"phrase","role":"verb"} [forty sovereigns]{"entity":"phrase","role":"object"}?
- intent: ask_who
  examples: |
    - [Writing]{"entity":"phrase","role":"verb"} to whom?
- intent: ask_why
  examples: |
    - With what object did you [go down]{"entity":"phrase","role":"verb"}?
    - In consideration of what?
    - Over what?
- intent: ask_why
  metadata: {topic: past}
  examples: |
    - What induced you to [give]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} up?
- intent: assert
  examples: |
    - So you could [not]{"entity":"phrase","role":"negation"} have [left]{"entity":"phrase","role":"verb"} [the lamp room]{"entity":"phrase","role":"source"} for [above forty minutes]{"entity":"phrase","role":"length"}
    - You [kept]{"entity":"phrase","role":"verb"} [the watch]{"entity":"phrase","role":"object"} [from twelve to four]{"entity":"phrase","role":"time"} and [the light]{"entity":"phrase","role":"subject"} [never]{"entity":"phrase","role":"negation"} [failed]{"entity":"phrase","role":"verb"}
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You [doused]{"entity":"phrase","role":"verb"} [the light]{"entity":"phrase","role":"object"} [to let the brandy through]{"entity":"phrase","role":"reason"}, and [he]{"entity":"phrase","role":"subject"} [caught]{"entity":"phrase","role":"verb"} you at it
- intent: bait
  examples: |
    - Should I find [a letter in his hand]{"entity":"phrase","role":"evidence"}, dated since, if I turned out your dresser?
    - Is it conceivable that [some passing vessel]{"entity":"phrase","role":"evidence"} recorded otherwise?
- intent: charge
  examples: |
    - Constable, the handcuffs. I charge [Magnus Isbister]{"entity":"phrase","role":"object"}
- intent: charge_talk
  examples: |
    - There is no question at present of charging you
    - Have I enough to lay a charge, I wonder
- intent: chat
  examples: |
    - Do you care for the violin at all?
- intent: check_claim
  examples: |
    - Wire the coastguard and test [his account of the fog]{"entity":"phrase","role":"object"}
    - Have enquiry made into [Rendall's call]{"entity":"phrase","role":"object"}
- intent: cite_evidence
  examples: |
    - Yet [Isbister]{"entity":"phrase","role":"evidence"} declares your bunk was [empty]{"entity":"phrase","role":"quality"}
    - Here is [the policy]{"entity":"phrase","role":"evidence"}, taken out not six weeks since
    - [The master of the Solveig]{"entity":"phrase","role":"evidence"} found the rock [dark]{"entity":"phrase","role":"quality"} [at twenty past one]{"entity":"phrase","role":"time"}
    - Observe [this page]{"entity":"phrase","role":"evidence"}, the hand is not Garrick's
    - Why is there [landing weed on your sea boots]{"entity":"phrase","role":"evidence"}?
- intent: close
  examples: |
    - I need detain you no longer this morning
    - Good day to you, madam, you shall hear from me
- intent: count_checks
  examples: |
    - How many telegrams remain to us?
- intent: debrief
  examples: |
    - Let us review where my reasoning was at fault
- intent: demand
  examples: |
    - Your only hope lies in absolute frankness
- intent: deny
  examples: |
    - No, not at present
- intent: doubt
  examples: |
    - [Medicinal]{"entity":"phrase","role":"quality"}. You must all have been remarkably ill
    - [A wave]{"entity":"phrase","role":"subject"}. On the calmest night of the winter.
    - Charity, from a man who waters his own beer
    - Ingenious, but it will not do
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - Compose yourself, my lad, you are among friends
    - This suspense must be cruel to bear, madam
- intent: explain
  examples: |
    - You will own that it wants explaining
    - How do you reconcile it?
- intent: follow_up
  examples: |
    - not [the oil store]{"entity":"phrase","role":"place"}?
    - And [the boy]{"entity":"phrase","role":"object"}?
- intent: follow_up
  metadata: {topic: ability}
  examples: |
    - can [the boy]{"entity":"phrase","role":"subject"}?
- intent: greet
  examples: |
    - Good morning, Mr Isbister, you have had a rough passage I perceive
- intent: help
  examples: |
    - Pray instruct me, what commands does this contraption accept?
- intent: hint
  examples: |
    - This is a three pipe problem, I'll take a suggestion
- intent: hypothetical
  examples: |
    - Eliminate the impossible, and what would you say remains?
- intent: hypothetical
  metadata: {topic: advice}
  examples: |
    - Were he alive and hiding, where would you look for him?
- intent: insult
  examples: |
    - You are as clumsy a liar as I have met in thirty years
- intent: interview
  examples: |
    - Show up [the second keeper]{"entity":"phrase","role":"object"}
    - Now for [young Peploe]{"entity":"phrase","role":"object"}
    - I will take [Mrs Garrick]{"entity":"phrase","role":"object"} next
    - Recall [Isbister]{"entity":"phrase","role":"object"}
- intent: introduce
  examples: |
    - My name is Thorne, and this gentleman will be taking notes
- intent: list_evidence
  examples: |
    - Enumerate the exhibits
- intent: list_notebook
  examples: |
    - Turn back through my memoranda
- intent: list_suspects
  examples: |
    - Whom have we detained?
- intent: minimise
  examples: |
    - A shove in the dark upon wet stone, it might befall any man
- intent: new_case
  examples: |
    - The game is afoot, open [the lighthouse mystery]{"entity":"phrase","role":"object"}
- intent: nonsense
  examples: |
    - dit dah dit xqzzv
- intent: offer_comfort
  metadata: {tone: warm}
  examples: |
    - Draw your chair to the fire, man, you're blue with cold
- intent: offer_lawyer
  examples: |
    - Should you wish for legal advice, it shall be fetched
- intent: promise
  examples: |
    - Make a clean breast of it and I'll see the charge reduced
- intent: quote
  examples: |
    - You said just now that you [knew]{"entity":"phrase","role":"verb"} [nothing]{"entity":"phrase","role":"negation"} of [his affairs]{"entity":"phrase","role":"object"}
    - Your words were that you [never]{"entity":"phrase","role":"negation"} [stirred]{"entity":"phrase","role":"verb"} from [the lamp]{"entity":"phrase","role":"source"}
- intent: read_briefing
  examples: |
    - Data, data! State the particulars
- intent: read_item
  examples: |
    - Read me the last entry in [the log]{"entity":"phrase","role":"evidence"}
- intent: read_rights
  examples: |
    - You are not in custody and may walk out of that door when you choose
- intent: release
  examples: |
    - [The lad]{"entity":"phrase","role":"object"} is at liberty
- intent: remark
  examples: |
    - [Three men]{"entity":"phrase","role":"subject"} [go out]{"entity":"phrase","role":"verb"} to [a rock]{"entity":"phrase","role":"goal"} and two come back
    - [The dog]{"entity":"phrase","role":"subject"} did [nothing]{"entity":"phrase","role":"negation"}. I commend that to your attention, Doctor
    - That is [before]{"entity":"phrase","role":"time"} [the relief boat]{"entity":"phrase","role":"anchor"} had [put in]{"entity":"phrase","role":"anchor_verb"}
    - Let us revert to [your husband's last leave]{"entity":"phrase","role":"time"}
- intent: repeat
  examples: |
    - I beg your pardon, the wind took that, once more?
- intent: resume_game
  examples: |
    - Return me to [the affair I abandoned yesterday]{"entity":"phrase","role":"object"}
- intent: still_story
  examples: |
    - I give you one last opportunity to revise your narrative
- intent: summary
  examples: |
    - I shall recapitulate, and you will correct me
    - Is that a fair statement?
- intent: thank
  metadata: {tone: warm}
  examples: |
    - You have done manfully, and I am obliged to you
- intent: threaten
  examples: |
    - It is a short walk from this room to the gallows, Isbister
- intent: verify
  examples: |
    - Did [he]{"entity":"phrase","role":"subject"} [show]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to you?
    - [He]{"entity":"phrase","role":"subject"} made you [promise]{"entity":"phrase","role":"verb"}?
    - Did [he]{"entity":"phrase","role":"subject"} [drop a hint]{"entity":"phrase","role":"verb"} as to [the cargo]{"entity":"phrase","role":"object"}?
    - Did [he]{"entity":"phrase","role":"subject"} [exact]{"entity":"phrase","role":"verb"} [any promise]{"entity":"phrase","role":"object"}?
    - You [had]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} by the wrist?
- intent: verify
  metadata: {tone: accusing}
  examples: |
    - Did you [throw]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} from [the landing]{"entity":"phrase","role":"source"}?
    - And you [let]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} go?
- intent: verify
  metadata: {topic: access}
  examples: |
    - Is [the pavilion key]{"entity":"phrase","role":"subject"} in [your keeping]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: car}
  examples: |
    - [He]{"entity":"phrase","role":"subject"} [keeps]{"entity":"phrase","role":"verb"} [a trap]{"entity":"phrase","role":"object"} of his own?
- intent: verify
  metadata: {topic: carrying}
  examples: |
    - Had [he]{"entity":"phrase","role":"subject"} [a lantern]{"entity":"phrase","role":"object"} with him?
    - Did [he]{"entity":"phrase","role":"subject"} [bring]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - Might it not have been [a trick of the mist]{"entity":"phrase","role":"subject"}?
    - You are quite [clear]{"entity":"phrase","role":"quality"} upon that?
- intent: verify
  metadata: {topic: clothes}
  examples: |
    - [No oilskins]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - Can [anyone]{"entity":"phrase","role":"subject"} [verify]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"}, apart from [the dog]{"entity":"phrase","role":"excluded"}?
    - Was [anybody]{"entity":"phrase","role":"subject"} by who could say the same?
- intent: verify
  metadata: {topic: drink}
  examples: |
    - Are [spirits]{"entity":"phrase","role":"subject"} [kept]{"entity":"phrase","role":"verb"} on [the rock]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: food}
  examples: |
    - Was [he]{"entity":"phrase","role":"subject"} off [his meals]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - Is [he]{"entity":"phrase","role":"subject"} [accustomed]{"entity":"phrase","role":"quality"} to call?
- intent: verify
  metadata: {topic: health}
  examples: |
    - Are you subject to [these tremblings]{"entity":"phrase","role":"object"}?
    - Had [he]{"entity":"phrase","role":"subject"} [consulted]{"entity":"phrase","role":"verb"} [a physician]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - You were aware [he]{"entity":"phrase","role":"subject"} had [written]{"entity":"phrase","role":"verb"} to [the Commissioners]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: money}
  examples: |
    - For [stakes]{"entity":"phrase","role":"object"}?
    - Was [his life]{"entity":"phrase","role":"subject"} [insured]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: past}
  examples: |
    - You have been [a whaler]{"entity":"phrase","role":"quality"}, unless I am much mistaken?
- intent: verify
  metadata: {topic: phone}
  examples: |
    - Is there [no telephone]{"entity":"phrase","role":"subject"} to [the rock]{"entity":"phrase","role":"goal"}?
- intent: verify
  metadata: {topic: punishment}
  examples: |
    - Ought [a man]{"entity":"phrase","role":"subject"} to [hang]{"entity":"phrase","role":"verb"} for it, think you?
- intent: verify
  metadata: {topic: record}
  examples: |
    - Has [he]{"entity":"phrase","role":"subject"} [ever]{"entity":"phrase","role":"pick"} [fallen foul]{"entity":"phrase","role":"verb"} of [the Excise]{"entity":"phrase","role":"company"}?
    - but [they]{"entity":"phrase","role":"subject"} [let]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} go?
- intent: verify
  metadata: {topic: regret}
  examples: |
    - Have you [no remorse]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: relationship}
  examples: |
    - Were you and [he]{"entity":"phrase","role":"company"} upon [good terms]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - You [saw]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} burn it with your own eyes?
    - Did you [see]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} falter?
- intent: verify
  metadata: {topic: sleep}
  examples: |
    - And [slept]{"entity":"phrase","role":"verb"} through?
    - Did [he]{"entity":"phrase","role":"subject"} [rest]{"entity":"phrase","role":"verb"} at night?
- intent: verify
  metadata: {topic: sound}
  examples: |
    - Did [the dog]{"entity":"phrase","role":"subject"} [bark]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - Did [nothing whatever]{"entity":"phrase","role":"subject"} [depart]{"entity":"phrase","role":"verb"} from the common run?
    - Was there [anything out of the way]{"entity":"phrase","role":"subject"} in his farewell?
- intent: verify
  metadata: {topic: vantage}
  examples: |
    - Can [the landing]{"entity":"phrase","role":"subject"} be [seen]{"entity":"phrase","role":"verb"} from [the gallery]{"entity":"phrase","role":"source"}?
- intent: which_is_it
  examples: |
    - It burned all night, and it went out for a moment. Which am I to write down?
- intent: why_lie
  examples: |
    - And why have you sat upon this for nine days?
    - What made you conceal it from me?
- intent: why_not
  examples: |
    - You had rockets, why in heaven's name not [fire]{"entity":"phrase","role":"verb"} [one]{"entity":"phrase","role":"object"}?
    - Why did you not [raise]{"entity":"phrase","role":"verb"} [the village]{"entity":"phrase","role":"object"}?
