version: "3.1"
nlu:
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - The murderer, it is you.
- intent: acknowledge
  examples: |
    - ah, the English idiom, I comprehend
    - Précisément.
    - Ah. I begin to see.
    - Enfin.
- intent: anything_else
  examples: |
    - There is, I think, some little thing you keep back from me still?
- intent: apologise
  examples: |
    - I have been indelicate, forgive me
    - A thousand pardons for disturbing you once more
- intent: ask_about
  examples: |
    - "[A card]{"entity":"phrase","role":"object"}", you say. What is this, a card?
    - "[As happy as most]{"entity":"phrase","role":"object"}", what does that signify?
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - Describe to me [this lady in green]{"entity":"phrase","role":"object"}
- intent: ask_account
  examples: |
    - Paint for me [that evening]{"entity":"phrase","role":"time"}, omitting nothing, however trivial
    - Start over, from the moment you knocked, and take me through [the quarrel]{"entity":"phrase","role":"object"}
- intent: ask_amount
  metadata: {topic: money}
  examples: |
    - And he [paid]{"entity":"phrase","role":"verb"} you what, for all this?
    - And a divorce would [leave]{"entity":"phrase","role":"verb"} you with how much?
- intent: ask_amount
  metadata: {topic: pay}
  examples: |
    - Who knows, then, what [his passage]{"entity":"phrase","role":"subject"} [cost]{"entity":"phrase","role":"verb"}?
- intent: ask_choice
  examples: |
    - Was [she]{"entity":"phrase","role":"subject"} [going]{"entity":"phrase","role":"verb"} [forward]{"entity":"phrase","role":"goal"} or [aft]{"entity":"phrase","role":"goal"}?
    - By [the lifeboats]{"entity":"phrase","role":"place"} or at [the stern]{"entity":"phrase","role":"place"}?
- intent: ask_choice
  metadata: {topic: decision}
  examples: |
    - Was it [her idea]{"entity":"phrase","role":"object"} or [yours]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  metadata: {topic: drink}
  examples: |
    - [The hock]{"entity":"phrase","role":"object"} or [the claret]{"entity":"phrase","role":"object"}?
- intent: ask_count
  examples: |
    - One [cachet]{"entity":"phrase","role":"asked"} or how many?
- intent: ask_count
  metadata: {topic: drink}
  examples: |
    - How many [glasses]{"entity":"phrase","role":"asked"}, would you say?
- intent: ask_doer
  examples: |
    - Who was in charge of [the pass keys]{"entity":"phrase","role":"object"} [that night]{"entity":"phrase","role":"time"}?
- intent: ask_doer
  metadata: {topic: confirm}
  examples: |
    - Who can [bear]{"entity":"phrase","role":"verb"} you out in this?
- intent: ask_doer
  metadata: {topic: culprit}
  examples: |
    - At whose door would you [lay]{"entity":"phrase","role":"verb"} [this crime]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: media}
  examples: |
    - And who is [the assassin]{"entity":"phrase","role":"subject"} in it?
- intent: ask_doer
  metadata: {topic: motive}
  examples: |
    - Who on this ship would [sleep]{"entity":"phrase","role":"verb"} the sounder for [his death]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: news}
  examples: |
    - Who [broke]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to you?
- intent: ask_doer
  metadata: {topic: origin}
  examples: |
    - Who [supplies]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: ask_doing
  examples: |
    - Eh bien, [and afterwards]{"entity":"phrase","role":"time"}?
    - And [when]{"entity":"phrase","role":"time"} [he]{"entity":"phrase","role":"anchor"} [laughed]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_duration
  examples: |
    - For how long did you [commune]{"entity":"phrase","role":"verb"} with [the Atlantic]{"entity":"phrase","role":"company"}?
    - And [the doctor]{"entity":"phrase","role":"subject"} [stayed]{"entity":"phrase","role":"verb"} how long?
- intent: ask_duration
  metadata: {topic: family}
  examples: |
    - You had been [his wife]{"entity":"phrase","role":"object"} for how long?
- intent: ask_duration
  metadata: {topic: relationship}
  examples: |
    - How long had you [known]{"entity":"phrase","role":"verb"} [the late Mr Vanderhoek]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: certainty}
  examples: |
    - How is it that you [know]{"entity":"phrase","role":"verb"} [the hour]{"entity":"phrase","role":"object"} so exactly?
- intent: ask_how
  metadata: {topic: distance}
  examples: |
    - How far is [that]{"entity":"phrase","role":"subject"} from [his stateroom]{"entity":"phrase","role":"source"}?
- intent: ask_how
  metadata: {topic: feeling}
  examples: |
    - And how did [it]{"entity":"phrase","role":"subject"} [strike]{"entity":"phrase","role":"verb"} you, in the heart?
- intent: ask_how
  metadata: {topic: money}
  examples: |
    - How did you [propose to settle]{"entity":"phrase","role":"verb"} [such a sum]{"entity":"phrase","role":"object"} on half pay?
- intent: ask_how
  metadata: {topic: news}
  examples: |
    - And how did [the sad tidings]{"entity":"phrase","role":"subject"} [reach]{"entity":"phrase","role":"verb"} you?
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - By which way did you [regain]{"entity":"phrase","role":"verb"} [your cabin]{"entity":"phrase","role":"goal"}?
- intent: ask_how
  metadata: {topic: vantage}
  examples: |
    - At what distance was [she]{"entity":"phrase","role":"subject"} from you?
- intent: ask_more
  examples: |
    - Continuez, je vous prie
    - Yes, yes, and what more?
- intent: ask_program
  examples: |
    - Tell me frankly, are you a person or an automaton?
- intent: ask_until
  examples: |
    - And you [graced]{"entity":"phrase","role":"verb"} [the table]{"entity":"phrase","role":"object"} until when?
    - It [ceased]{"entity":"phrase","role":"verb"} at what hour?
- intent: ask_what
  examples: |
    - What did [he]{"entity":"phrase","role":"subject"} [threaten]{"entity":"phrase","role":"verb"} you with?
- intent: ask_what
  metadata: {tone: accusing}
  examples: |
    - With what did you [strike]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: age}
  examples: |
    - [He]{"entity":"phrase","role":"subject"} was your senior by how many [years]{"entity":"phrase","role":"asked"}?
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - In what [costume]{"entity":"phrase","role":"asked"} did you [appear]{"entity":"phrase","role":"verb"}?
    - And [your frock]{"entity":"phrase","role":"subject"}, mademoiselle, it was of what [colour]{"entity":"phrase","role":"asked"}?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - Of what did [she]{"entity":"phrase","role":"subject"} [chatter]{"entity":"phrase","role":"verb"}?
    - What were [his last words]{"entity":"phrase","role":"subject"}?
- intent: ask_what
  metadata: {topic: duties}
  examples: |
    - What exactly were [your duties]{"entity":"phrase","role":"subject"} for [him]{"entity":"phrase","role":"company"}?
- intent: ask_what
  metadata: {topic: fate}
  examples: |
    - And [he]{"entity":"phrase","role":"subject"} [did]{"entity":"phrase","role":"verb"} what with [it]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - What did you [take]{"entity":"phrase","role":"verb"} [after]{"entity":"phrase","role":"time"} [the soup]{"entity":"phrase","role":"anchor"}?
- intent: ask_what
  metadata: {topic: media}
  examples: |
    - What was [the novel]{"entity":"phrase","role":"subject"} on your pillow?
- intent: ask_what
  metadata: {topic: name}
  examples: |
    - For the form only, what is [your full name]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - What manner of man was [he]{"entity":"phrase","role":"subject"}, between ourselves?
- intent: ask_what
  metadata: {topic: past}
  examples: |
    - What did you [do]{"entity":"phrase","role":"verb"} for your bread [before]{"entity":"phrase","role":"time"} [the marriage]{"entity":"phrase","role":"anchor"}?
- intent: ask_what
  metadata: {topic: punishment}
  examples: |
    - What does [such a man]{"entity":"phrase","role":"subject"} [deserve]{"entity":"phrase","role":"verb"}, in your view?
- intent: ask_what
  metadata: {topic: record}
  examples: |
    - On what [charge]{"entity":"phrase","role":"asked"}?
- intent: ask_what
  metadata: {topic: sleep}
  examples: |
    - What do you [take]{"entity":"phrase","role":"verb"} to sleep?
- intent: ask_what
  metadata: {topic: unusual}
  examples: |
    - What was there of [bizarre]{"entity":"phrase","role":"quality"} in [his manner]{"entity":"phrase","role":"object"}?
- intent: ask_when
  examples: |
    - at what hour, this?
    - when did [she]{"entity":"phrase","role":"subject"} [return]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
    - Oh, you lost it! When did you [lose]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {topic: sleep}
  examples: |
    - When did you [surrender]{"entity":"phrase","role":"verb"} to [Morpheus]{"entity":"phrase","role":"company"}?
- intent: ask_where
  examples: |
    - Where did you [dine]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - Where is [the candlestick]{"entity":"phrase","role":"subject"} [now]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: home}
  examples: |
    - And you [reside]{"entity":"phrase","role":"verb"} where, when not afloat?
- intent: ask_where
  metadata: {topic: introduction}
  examples: |
    - Where did [your paths]{"entity":"phrase","role":"subject"} [first]{"entity":"phrase","role":"pick"} [cross]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - Whence [came]{"entity":"phrase","role":"verb"} [the key]{"entity":"phrase","role":"subject"}?
- intent: ask_who
  examples: |
    - And who had you at [your elbow]{"entity":"phrase","role":"place"}?
    - Whom did you [go to meet]{"entity":"phrase","role":"verb"}?
- intent: ask_who
  metadata: {topic: access}
  examples: |
    - To whom did you [lend]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: ask_why
  examples: |
    - What [drew]{"entity":"phrase","role":"verb"} you to [the boat deck]{"entity":"phrase","role":"goal"}?
    - Why do you [hesitate]{"entity":"phrase","role":"verb"} at [his name]{"entity":"phrase","role":"object"}?
    - Why [separate staterooms]{"entity":"phrase","role":"object"}?
    - For what purpose, at such an hour?
- intent: ask_why
  metadata: {topic: selection}
  examples: |
    - Why [him]{"entity":"phrase","role":"object"}, particularly?
- intent: assert
  examples: |
    - You [quitted]{"entity":"phrase","role":"verb"} [the saloon]{"entity":"phrase","role":"source"} [at eleven]{"entity":"phrase","role":"time"}
    - you [paced]{"entity":"phrase","role":"verb"} [the deck]{"entity":"phrase","role":"place"} [by yourself]{"entity":"phrase","role":"alone"} [until half past twelve]{"entity":"phrase","role":"time"}
    - and you [never]{"entity":"phrase","role":"negation"} [set foot]{"entity":"phrase","role":"verb"} in [his stateroom]{"entity":"phrase","role":"place"}
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You [borrowed]{"entity":"phrase","role":"verb"} [the pass key]{"entity":"phrase","role":"object"}, you [crept]{"entity":"phrase","role":"verb"} to [his cabin]{"entity":"phrase","role":"goal"}, and you [pushed]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} through [the porthole]{"entity":"phrase","role":"place"}
- intent: bait
  examples: |
    - Suppose I were to dust [the porthole]{"entity":"phrase","role":"object"} for [finger marks]{"entity":"phrase","role":"evidence"}, whose should I find?
    - It is then impossible that [a stewardess]{"entity":"phrase","role":"evidence"} observed you on [B deck]{"entity":"phrase","role":"place"}?
- intent: charge
  examples: |
    - [Rupert Lascelles]{"entity":"phrase","role":"object"}, I arrest you for the murder of Cornelius Vanderhoek
- intent: charge_talk
  examples: |
    - No, madame, I make no charge against you, for the moment
    - I do not arrest you, not yet
- intent: chat
  examples: |
    - This English coffee, it is an abomination
- intent: check_claim
  examples: |
    - Have the master-at-arms look into [this promenade of his]{"entity":"phrase","role":"object"}
    - Let [the doctor's visit]{"entity":"phrase","role":"object"} be verified with the night steward
- intent: cite_evidence
  examples: |
    - [The Captain]{"entity":"phrase","role":"evidence"} places a lady in green on [the boat deck]{"entity":"phrase","role":"place"} [at midnight]{"entity":"phrase","role":"time"}
    - [Your maid]{"entity":"phrase","role":"evidence"} found [the green frock]{"entity":"phrase","role":"object"} in your wardrobe, stiff with salt
    - Regard, if you please, [this shirt stud]{"entity":"phrase","role":"evidence"}
    - [It]{"entity":"phrase","role":"evidence"} was lying under [the dead man's berth]{"entity":"phrase","role":"place"}
- intent: close
  examples: |
    - That will suffice for the present, Captain
    - I kiss your hand, madame, we have finished
- intent: compare
  examples: |
    - [Miss Delacourt]{"entity":"phrase","role":"subject"} tells me you [owed]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"} [nine hundred pounds]{"entity":"phrase","role":"number"}
- intent: count_checks
  examples: |
    - how many more errands may I send the good fellow on?
- intent: debrief
  examples: |
    - Now tell me, did Verlaine miss anything?
- intent: demand
  examples: |
    - Come, the comedy is finished
- intent: doubt
  examples: |
    - So desolated that you [ordered]{"entity":"phrase","role":"verb"} [kippers]{"entity":"phrase","role":"object"}.
    - Drugged to the eyebrows, and still you count the chimes of the clock
    - Chivalrous to the last, hein?
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [For the air]{"entity":"phrase","role":"reason"}. In a gale of force eight.
    - [Ninety minutes]{"entity":"phrase","role":"length"}, without an overcoat? You take me for an infant
    - [Two hours]{"entity":"phrase","role":"length"} to [take]{"entity":"phrase","role":"verb"} [a pulse]{"entity":"phrase","role":"object"}!
- intent: doubt
  metadata: {topic: liar}
  examples: |
    - Naturally, she lies, the steward lies, all the world lies but you
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - Do not agitate yourself, mademoiselle, Papa Verlaine is here
    - Madame, my profound condolences
- intent: explain
  examples: |
    - Alors?
    - I await your explanation, madame
    - It walked there on its little legs, perhaps?
- intent: follow_up
  examples: |
    - and on [the other side]{"entity":"phrase","role":"place"}?
    - And [the good Dr Ferrars]{"entity":"phrase","role":"object"}?
    - and [on the night in question]{"entity":"phrase","role":"time"}?
    - no, I speak of [the Captain]{"entity":"phrase","role":"object"}
- intent: follow_up
  metadata: {topic: fate}
  examples: |
    - and [the pocketbook]{"entity":"phrase","role":"object"}?
- intent: greet
  examples: |
    - Bonsoir, mon capitaine, I trust the crossing agrees with you
- intent: hint
  examples: |
    - I am an imbecile, thirty-six times an imbecile. Give me a nudge
- intent: hypothetical
  metadata: {topic: advice}
  examples: |
    - Put yourself in my patent leather shoes, what would you conclude?
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - You permit that we examine your trunks?
- intent: insult
  metadata: {tone: hostile}
  examples: |
    - You have the brain of a rabbit, monsieur
- intent: interview
  examples: |
    - Steward, be so good as to fetch [Captain Lascelles]{"entity":"phrase","role":"object"}
    - Now I will see [Miss Delacourt]{"entity":"phrase","role":"object"}
    - Present my compliments to [the widow]{"entity":"phrase","role":"object"} and beg her to step this way
    - Bring back [the gallant Captain]{"entity":"phrase","role":"object"}
- intent: introduce
  examples: |
    - I am Achille Verlaine, of whom you have doubtless heard
- intent: list_evidence
  examples: |
    - Let us lay out our little collection of clues
- intent: list_games
  examples: |
    - what other affairs await me
- intent: list_notebook
  examples: |
    - what have I in my little black book thus far
- intent: list_suspects
  examples: |
    - Who makes up our little cast of characters?
- intent: minimise
  metadata: {tone: warm}
  examples: |
    - He bled you white, and there is a point past which no man can be pushed
- intent: new_case
  examples: |
    - Another mystery, s'il vous plaît
- intent: offer_comfort
  metadata: {tone: warm}
  examples: |
    - A tisane, perhaps? Or a rug for the knees?
- intent: offer_lawyer
  examples: |
    - There is a barrister in first class, if you desire him present
- intent: present_evidence
  examples: |
    - show him [the IOU]{"entity":"phrase","role":"evidence"}
- intent: promise
  examples: |
    - Speak now, and I shall use my influence with the judge
- intent: quote
  examples: |
    - You did [not]{"entity":"phrase","role":"negation"} [leave]{"entity":"phrase","role":"verb"} [your bed]{"entity":"phrase","role":"source"}, those were your words
    - But a moment ago you assured me you had [never]{"entity":"phrase","role":"negation"} [entered]{"entity":"phrase","role":"verb"} [that cabin]{"entity":"phrase","role":"goal"}
- intent: read_briefing
  examples: |
    - refresh my little grey cells, what are the facts of the affair?
- intent: read_item
  examples: |
    - What are the exact words of [the marconigram]{"entity":"phrase","role":"evidence"}?
    - and number [4]{"entity":"phrase","role":"number"}, read it to me
- intent: read_rights
  examples: |
    - You are under no obligation to speak, but the purser will write down what you do say
- intent: release
  examples: |
    - As for [Miss Delacourt]{"entity":"phrase","role":"object"}, she goes free without a stain
- intent: remark
  examples: |
    - [Mombasa]{"entity":"phrase","role":"object"}. Tiens, tiens.
    - Let us turn our minds to [the night of the fancy dress ball]{"entity":"phrase","role":"time"}
    - [The stage]{"entity":"phrase","role":"object"}. I had suspected it.
- intent: repeat
  examples: |
    - Comment? You speak into your moustache
- intent: still_story
  examples: |
    - You would not care to make some small amendment?
- intent: summary
  examples: |
    - Let us arrange the facts with order and method.
    - I do not misrepresent you?
- intent: thank
  examples: |
    - Mille remerciements, you have been of the greatest help
- intent: threaten
  examples: |
    - At Southampton there waits an inspector who has not my gentle manners
- intent: verify
  examples: |
    - Had you [put back]{"entity":"phrase","role":"verb"} [your watch]{"entity":"phrase","role":"object"} [that night]{"entity":"phrase","role":"time"}, as we all must?
    - Did [he]{"entity":"phrase","role":"subject"} [show]{"entity":"phrase","role":"verb"} you [the wireless message]{"entity":"phrase","role":"object"}?
    - Did [he]{"entity":"phrase","role":"subject"} [threaten]{"entity":"phrase","role":"verb"} to dismiss you?
    - [damp]{"entity":"phrase","role":"quality"}?
    - and [he]{"entity":"phrase","role":"subject"} [came]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: ability}
  examples: |
    - Could [a woman]{"entity":"phrase","role":"subject"} [unscrew]{"entity":"phrase","role":"verb"} [such a porthole]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: access}
  examples: |
    - Did you [ever]{"entity":"phrase","role":"pick"} [have]{"entity":"phrase","role":"verb"} [one]{"entity":"phrase","role":"object"} in your possession?
- intent: verify
  metadata: {topic: accomplice}
  examples: |
    - Was [Madame]{"entity":"phrase","role":"subject"} [in the secret]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - Did [your husband]{"entity":"phrase","role":"subject"} [suspect]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: blame}
  examples: |
    - And you would have [let]{"entity":"phrase","role":"verb"} [that poor child]{"entity":"phrase","role":"object"} hang without a pang?
- intent: verify
  metadata: {topic: car}
  examples: |
    - Is it true [he]{"entity":"phrase","role":"subject"} has had to [sell]{"entity":"phrase","role":"verb"} [his motor]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: carrying}
  examples: |
    - [He]{"entity":"phrase","role":"subject"} [had]{"entity":"phrase","role":"verb"} [something]{"entity":"phrase","role":"object"} in his hand?
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - You would [swear]{"entity":"phrase","role":"verb"} to [it]{"entity":"phrase","role":"object"} before a judge?
- intent: verify
  metadata: {topic: clothes}
  examples: |
    - with [the mask]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: crime}
  examples: |
    - You can [guess]{"entity":"phrase","role":"verb"}, I suppose, why I have dragged you from the bridge table?
- intent: verify
  metadata: {topic: crowd}
  examples: |
    - There were [sailors]{"entity":"phrase","role":"subject"} about?
- intent: verify
  metadata: {topic: culprit}
  examples: |
    - You think [the widow]{"entity":"phrase","role":"subject"} [capable]{"entity":"phrase","role":"quality"} of it?
- intent: verify
  metadata: {topic: family}
  examples: |
    - And [the union]{"entity":"phrase","role":"subject"}, it was [happy]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: health}
  examples: |
    - You are often [a martyr to these migraines]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: hobby}
  examples: |
    - You [play]{"entity":"phrase","role":"verb"} much [tennis]{"entity":"phrase","role":"object"}, I think?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Were you aware that [he]{"entity":"phrase","role":"subject"} had [altered]{"entity":"phrase","role":"verb"} [his will]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: money}
  examples: |
    - [The cards]{"entity":"phrase","role":"subject"} have been [unkind]{"entity":"phrase","role":"quality"} to you?
- intent: verify
  metadata: {topic: phone}
  examples: |
    - Did you [use]{"entity":"phrase","role":"verb"} [the cabin telephone]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - There was no [bad blood]{"entity":"phrase","role":"object"} between the two of you?
- intent: verify
  metadata: {topic: record}
  examples: |
    - Have you [ever]{"entity":"phrase","role":"pick"} [had]{"entity":"phrase","role":"verb"} [dealings]{"entity":"phrase","role":"object"} with [the police]{"entity":"phrase","role":"company"}?
    - and [they]{"entity":"phrase","role":"subject"} [released]{"entity":"phrase","role":"verb"} you?
- intent: verify
  metadata: {topic: relationship}
  examples: |
    - [He]{"entity":"phrase","role":"subject"} is, shall we say, [a friend of long standing]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - Did [anybody]{"entity":"phrase","role":"subject"} [pass]{"entity":"phrase","role":"verb"} you [up there]{"entity":"phrase","role":"place"}?
    - Did you [remark]{"entity":"phrase","role":"verb"} [his shirt front]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: sound}
  examples: |
    - And you [heard]{"entity":"phrase","role":"verb"} [no splash]{"entity":"phrase","role":"object"}, [no cry]{"entity":"phrase","role":"object"}?
    - Yet [the snoring]{"entity":"phrase","role":"subject"}, it [penetrates]{"entity":"phrase","role":"verb"} [the wall]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: weather}
  examples: |
    - Was there [a moon]{"entity":"phrase","role":"subject"}?
- intent: which_is_it
  examples: |
    - Asleep, then awake, then promenading, it is three stories for one night
    - Either you were never there or you dropped it there on Tuesday, one cannot have both
- intent: why_lie
  examples: |
    - Why do you tell to me the fairy tales?
- intent: why_not
  examples: |
    - A silence so unnatural, and you did not [tap]{"entity":"phrase","role":"verb"} on [the door]{"entity":"phrase","role":"object"}?
    - Why then did you not [report]{"entity":"phrase","role":"verb"} [the loss]{"entity":"phrase","role":"object"} to [the purser]{"entity":"phrase","role":"company"}?
