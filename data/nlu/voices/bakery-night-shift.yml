version: "3.1"
nlu:
- intent: accuse
  examples: |
    - It was you, I am thinking.
- intent: acknowledge
  examples: |
    - Moment please, I search my paper.
    - Okay, I am understanding.
    - Wait, I look one word in dictionary.
    - Aha. So, so.
    - I have not much time, so we go quick.
    - Oh, this is wrong page, second please.
    - Is clear, is clear.
    - Slowly please, I am writing.
    - My pen is finish, I take other.
    - All my papers is mixed, one moment.
- intent: anything_else
  examples: |
    - Is yet something what I must know?
- intent: apologise
  examples: |
    - Sorry for my English, is not so good yet.
- intent: ask_about
  examples: |
    - [This Ludmila]{"entity":"phrase","role":"object"}, who she is?
    - What means ["proofer"]{"entity":"phrase","role":"object"}?
    - Tell me something from [Mr Achterberg]{"entity":"phrase","role":"object"}.
    - [Golden Crust]{"entity":"phrase","role":"object"}, it is what, a firm?
    - And who is it, [the old Pavlos]{"entity":"phrase","role":"object"}?
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - Describe me please [this man with cap]{"entity":"phrase","role":"object"}.
- intent: ask_about
  metadata: {topic: self}
  examples: |
    - Tell me little about your person.
- intent: ask_account
  examples: |
    - Please tell to me [all the Monday]{"entity":"phrase","role":"time"}, from begin to end.
    - Describe to me [the quarrel]{"entity":"phrase","role":"object"}, how it goed, all.
- intent: ask_amount
  examples: |
    - How much it [costs]{"entity":"phrase","role":"verb"}, [such oven]{"entity":"phrase","role":"subject"}?
    - [The ring of him]{"entity":"phrase","role":"subject"} has which value?
    - In [the cash desk]{"entity":"phrase","role":"place"} how much money was?
    - For how much [he]{"entity":"phrase","role":"subject"} wanted [sell]{"entity":"phrase","role":"verb"} [the shop]{"entity":"phrase","role":"object"}?
    - What is worth [whole bakery]{"entity":"phrase","role":"subject"}, about?
- intent: ask_amount
  metadata: {topic: money}
  examples: |
    - How much you [win]{"entity":"phrase","role":"verb"} in one month?
- intent: ask_choice
  examples: |
    - With [foot]{"entity":"phrase","role":"means"} you [came]{"entity":"phrase","role":"verb"} or with [bicycle]{"entity":"phrase","role":"means"}?
    - It was [man]{"entity":"phrase","role":"object"} or [woman]{"entity":"phrase","role":"object"}?
    - [The light]{"entity":"phrase","role":"subject"} was [on]{"entity":"phrase","role":"quality"} or was [off]{"entity":"phrase","role":"quality"}?
    - It was [before midnight]{"entity":"phrase","role":"time"} or [more late]{"entity":"phrase","role":"time"}?
    - [Tibor]{"entity":"phrase","role":"subject"} is [friend]{"entity":"phrase","role":"object"} or only [colleague]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  metadata: {topic: pay}
  examples: |
    - You [payed]{"entity":"phrase","role":"verb"} with [card]{"entity":"phrase","role":"means"} or with [money]{"entity":"phrase","role":"means"}?
- intent: ask_count
  examples: |
    - How much [persons]{"entity":"phrase","role":"asked"} [work]{"entity":"phrase","role":"verb"} [in the night]{"entity":"phrase","role":"time"}?
    - How many times you [goed]{"entity":"phrase","role":"verb"} to [the yard]{"entity":"phrase","role":"goal"}?
    - How often [comes]{"entity":"phrase","role":"verb"} [the milk man]{"entity":"phrase","role":"subject"}?
- intent: ask_doer
  examples: |
    - [The back door]{"entity":"phrase","role":"object"} who [opened]{"entity":"phrase","role":"verb"}?
    - Who it was that [finded]{"entity":"phrase","role":"verb"} [Mr Brodzki]{"entity":"phrase","role":"object"} on [floor]{"entity":"phrase","role":"place"}?
    - [The notes on the fridge]{"entity":"phrase","role":"object"} who [writes]{"entity":"phrase","role":"verb"}?
    - Who [learned]{"entity":"phrase","role":"verb"} you [the code]{"entity":"phrase","role":"object"}?
    - [The police]{"entity":"phrase","role":"object"} [called]{"entity":"phrase","role":"verb"} who, you or other?
    - [The alarm]{"entity":"phrase","role":"object"} who [switched off]{"entity":"phrase","role":"verb"}?
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - [Key from safe]{"entity":"phrase","role":"object"} who [else]{"entity":"phrase","role":"excluded"} [has]{"entity":"phrase","role":"verb"}?
- intent: ask_doer
  metadata: {topic: confirm}
  examples: |
    - Who can [say]{"entity":"phrase","role":"verb"} that is true?
- intent: ask_doer
  metadata: {topic: culprit}
  examples: |
    - By your opinion who [made]{"entity":"phrase","role":"verb"} [this]{"entity":"phrase","role":"object"}?
- intent: ask_doing
  examples: |
    - And [after]{"entity":"phrase","role":"time"}, what it happened?
    - [At three of the morning]{"entity":"phrase","role":"time"} what you was making?
    - [When]{"entity":"phrase","role":"time"} [the light]{"entity":"phrase","role":"anchor"} [went off]{"entity":"phrase","role":"anchor_verb"}, you did what?
    - What made [Ludmila]{"entity":"phrase","role":"subject"} [in this time]{"entity":"phrase","role":"time"}?
    - What you made [the rest from the day]{"entity":"phrase","role":"time"}?
    - [After]{"entity":"phrase","role":"time"} you [finded]{"entity":"phrase","role":"anchor_verb"} [him]{"entity":"phrase","role":"anchor"}, what was next?
- intent: ask_duration
  examples: |
    - How much time you was in [the cold room]{"entity":"phrase","role":"place"}?
    - [The bread]{"entity":"phrase","role":"subject"} how long time [stays]{"entity":"phrase","role":"verb"} in [oven]{"entity":"phrase","role":"place"}?
    - How many minutes [lasted]{"entity":"phrase","role":"verb"} [your pause]{"entity":"phrase","role":"subject"}?
    - [The driver]{"entity":"phrase","role":"subject"} [waited]{"entity":"phrase","role":"verb"} how long outside?
- intent: ask_duration
  metadata: {topic: relationship}
  examples: |
    - How long time you are [knowing]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"}?
- intent: ask_how
  examples: |
    - In which way you [entered]{"entity":"phrase","role":"verb"} in [the store]{"entity":"phrase","role":"goal"}?
    - How it [broke]{"entity":"phrase","role":"verb"}, [the lock]{"entity":"phrase","role":"subject"}?
    - With what way you [cutted]{"entity":"phrase","role":"verb"} [your hand]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: distance}
  examples: |
    - How far is from [your flat]{"entity":"phrase","role":"source"} until [bakery]{"entity":"phrase","role":"goal"}?
- intent: ask_how
  metadata: {topic: feeling}
  examples: |
    - How you [feeled]{"entity":"phrase","role":"verb"} yourself [after]{"entity":"phrase","role":"time"}?
- intent: ask_how
  metadata: {topic: news}
  examples: |
    - How you [became to know]{"entity":"phrase","role":"verb"} about [the attack]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: opinion}
  examples: |
    - How is [Tibor]{"entity":"phrase","role":"subject"} like person?
- intent: ask_how
  metadata: {topic: procedure}
  examples: |
    - How [functions]{"entity":"phrase","role":"verb"} [the time clock]{"entity":"phrase","role":"subject"}?
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - To [home]{"entity":"phrase","role":"goal"} how you [went]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: weather}
  examples: |
    - How it was [the weather]{"entity":"phrase","role":"subject"}?
- intent: ask_more
  examples: |
    - More, please, continue to tell.
- intent: ask_until
  examples: |
    - Until which hour you [stayed]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"place"}?
    - You [finished]{"entity":"phrase","role":"verb"} [the shift]{"entity":"phrase","role":"object"} when?
    - [The noise]{"entity":"phrase","role":"subject"} till when it [continued]{"entity":"phrase","role":"verb"}?
    - [Ludmila]{"entity":"phrase","role":"subject"} [went away]{"entity":"phrase","role":"verb"} at what o'clock?
- intent: ask_what
  examples: |
    - What thing you [taked]{"entity":"phrase","role":"verb"} from [the office]{"entity":"phrase","role":"source"}?
    - You [used]{"entity":"phrase","role":"verb"} which [mixer]{"entity":"phrase","role":"asked"}?
    - Remind to me what you [buyed]{"entity":"phrase","role":"verb"} in [petrol station]{"entity":"phrase","role":"place"}.
    - Which [newspaper]{"entity":"phrase","role":"asked"} you [was reading]{"entity":"phrase","role":"verb"}?
    - How they [call]{"entity":"phrase","role":"verb"} [this machine]{"entity":"phrase","role":"object"}?
    - In [the sack]{"entity":"phrase","role":"place"} what was inside?
    - Which [colour]{"entity":"phrase","role":"asked"} [had]{"entity":"phrase","role":"verb"} [the jacket of him]{"entity":"phrase","role":"subject"}?
- intent: ask_what
  metadata: {topic: car}
  examples: |
    - Which [auto]{"entity":"phrase","role":"asked"} you [have]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - Which [clothes]{"entity":"phrase","role":"asked"} you [weared]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - About what you [speaked]{"entity":"phrase","role":"verb"} with [the driver]{"entity":"phrase","role":"company"}?
- intent: ask_what
  metadata: {topic: crime}
  examples: |
    - About [the robbery]{"entity":"phrase","role":"object"} what you know?
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - [In the pause]{"entity":"phrase","role":"time"} what you [eated]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: hobby}
  examples: |
    - In free time what you like make?
- intent: ask_what
  metadata: {topic: job}
  examples: |
    - Your work it is what?
- intent: ask_what
  metadata: {topic: media}
  examples: |
    - In [radio]{"entity":"phrase","role":"place"} what [played]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: name}
  examples: |
    - How you are called?
- intent: ask_when
  examples: |
    - In which hour you [arrived]{"entity":"phrase","role":"verb"} to [bakery]{"entity":"phrase","role":"goal"}?
    - When [came]{"entity":"phrase","role":"verb"} [the boss]{"entity":"phrase","role":"subject"}?
    - [The interview for new job]{"entity":"phrase","role":"subject"} when it was?
    - Since when you [work]{"entity":"phrase","role":"verb"} by [Brodzki]{"entity":"phrase","role":"company"}?
    - [Last]{"entity":"phrase","role":"pick"} time you [saw]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} when?
    - In which day [arrives]{"entity":"phrase","role":"verb"} [the salary]{"entity":"phrase","role":"subject"}?
- intent: ask_when
  metadata: {topic: sleep}
  examples: |
    - To sleep you [went]{"entity":"phrase","role":"verb"} in what time?
- intent: ask_where
  examples: |
    - [In Monday night]{"entity":"phrase","role":"time"} where you was?
    - You [went]{"entity":"phrase","role":"verb"} where [after]{"entity":"phrase","role":"time"} [the work]{"entity":"phrase","role":"anchor"}?
    - [The money box]{"entity":"phrase","role":"object"} where you [put]{"entity":"phrase","role":"verb"}?
    - From where [came]{"entity":"phrase","role":"verb"} [this flour]{"entity":"phrase","role":"subject"}?
    - Where [was standing]{"entity":"phrase","role":"verb"} [Tibor]{"entity":"phrase","role":"subject"}?
    - In which place you [letted]{"entity":"phrase","role":"verb"} [the bicycle]{"entity":"phrase","role":"object"}?
    - Remind me, [the spare key]{"entity":"phrase","role":"subject"} where it [hangs]{"entity":"phrase","role":"verb"}?
    - [The old breads]{"entity":"phrase","role":"object"} to where you [bring]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {tone: accusing}
  examples: |
    - [The stolen money]{"entity":"phrase","role":"object"} you [hided]{"entity":"phrase","role":"verb"} where?
- intent: ask_where
  metadata: {topic: alibi}
  examples: |
    - [In the moment of crime]{"entity":"phrase","role":"time"} you was where?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - [Your apron]{"entity":"phrase","role":"subject"} [now]{"entity":"phrase","role":"time"} is where?
- intent: ask_where
  metadata: {topic: home}
  examples: |
    - You are [living]{"entity":"phrase","role":"verb"} in which place?
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - From where you [have]{"entity":"phrase","role":"verb"} [so much cash]{"entity":"phrase","role":"object"}?
- intent: ask_who
  examples: |
    - With who you [was working]{"entity":"phrase","role":"verb"} [this night]{"entity":"phrase","role":"time"}?
    - To who you [gived]{"entity":"phrase","role":"verb"} [the key]{"entity":"phrase","role":"object"}?
    - Whom you [meeted]{"entity":"phrase","role":"verb"} on [the corner]{"entity":"phrase","role":"place"}?
    - On who you [waited]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"place"}?
    - From who you [heared]{"entity":"phrase","role":"verb"} [this]{"entity":"phrase","role":"object"}?
- intent: ask_who
  metadata: {topic: phone}
  examples: |
    - To who you [made call]{"entity":"phrase","role":"verb"} [at four]{"entity":"phrase","role":"time"}?
- intent: ask_why
  examples: |
    - For why you [goed]{"entity":"phrase","role":"verb"} [outside]{"entity":"phrase","role":"goal"}?
    - Why [the camera]{"entity":"phrase","role":"object"} you [turned]{"entity":"phrase","role":"verb"} to [wall]{"entity":"phrase","role":"goal"}?
    - What you hoped to win with [this letter]{"entity":"phrase","role":"object"}?
    - Which was the sense to [wash]{"entity":"phrase","role":"verb"} [the floor]{"entity":"phrase","role":"object"} two times?
    - What did make you [come back]{"entity":"phrase","role":"verb"}?
    - From which reason you [changed]{"entity":"phrase","role":"verb"} [the shirt]{"entity":"phrase","role":"object"}?
    - For what you [needed]{"entity":"phrase","role":"verb"} [the hammer]{"entity":"phrase","role":"object"}?
    - Why you [checked]{"entity":"phrase","role":"verb"} [the till]{"entity":"phrase","role":"object"} so late?
    - What for you [throwed away]{"entity":"phrase","role":"verb"} [the gloves]{"entity":"phrase","role":"object"}?
    - Which was your goal when you [followed]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"}?
    - How it comes that you [left]{"entity":"phrase","role":"verb"} [so early]{"entity":"phrase","role":"time"}?
    - What pushed you to [open]{"entity":"phrase","role":"verb"} [his post]{"entity":"phrase","role":"object"}?
    - To what purpose serves [this second key]{"entity":"phrase","role":"subject"}?
- intent: ask_why
  metadata: {tone: accusing}
  examples: |
    - Why you [robbed]{"entity":"phrase","role":"verb"} [your own chef]{"entity":"phrase","role":"object"}?
- intent: ask_why
  metadata: {topic: quarrel}
  examples: |
    - You [was]{"entity":"phrase","role":"verb"} [angry]{"entity":"phrase","role":"quality"} on [him]{"entity":"phrase","role":"object"} because of what?
- intent: assert
  examples: |
    - So you [was sleeping]{"entity":"phrase","role":"verb"} in [the van]{"entity":"phrase","role":"place"}, yes?
    - You [did]{"entity":"phrase","role":"verb"} [not]{"entity":"phrase","role":"negation"} [the delivery]{"entity":"phrase","role":"object"}, is true?
    - [All the night]{"entity":"phrase","role":"time"} you was by [the ovens]{"entity":"phrase","role":"place"}, correct?
    - [Never]{"entity":"phrase","role":"negation"} you [goed]{"entity":"phrase","role":"verb"} in [office]{"entity":"phrase","role":"goal"}, so.
    - So [she]{"entity":"phrase","role":"subject"} [borrowed]{"entity":"phrase","role":"verb"} you [two thousand]{"entity":"phrase","role":"number"}.
    - You [taked]{"entity":"phrase","role":"verb"} [the van]{"entity":"phrase","role":"object"} and [drived]{"entity":"phrase","role":"verb"} to [market]{"entity":"phrase","role":"goal"}, right so?
    - So [the sacks]{"entity":"phrase","role":"object"} you [carried]{"entity":"phrase","role":"verb"} [alone]{"entity":"phrase","role":"alone"}, yes?
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You [pushed]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} and [after]{"entity":"phrase","role":"time"} you [runned away]{"entity":"phrase","role":"verb"}.
- intent: assert
  metadata: {topic: access}
  examples: |
    - [The white van]{"entity":"phrase","role":"subject"} is [of you]{"entity":"phrase","role":"quality"}, true?
- intent: assert
  metadata: {topic: job}
  examples: |
    - You are [the first baker]{"entity":"phrase","role":"object"}, yes?
- intent: assert
  metadata: {topic: relationship}
  examples: |
    - [Ludmila]{"entity":"phrase","role":"subject"} is [cousin of you]{"entity":"phrase","role":"object"}, no?
    - [He]{"entity":"phrase","role":"subject"} is [the brother from your wife]{"entity":"phrase","role":"object"}, is it?
    - [Pavlos]{"entity":"phrase","role":"subject"} is [uncle from Ludmila]{"entity":"phrase","role":"object"}, not true?
- intent: bait
  examples: |
    - Is possible that we find [your fingers prints]{"entity":"phrase","role":"evidence"} on [safe]{"entity":"phrase","role":"object"}?
- intent: charge_talk
  examples: |
    - For now I not arrest you.
- intent: chat
  examples: |
    - Today the autobus was very late, so much cars in the street.
    - In my country we say, the wolf does not eat the winter.
    - Here in England is always raining, I am not used.
    - My teacher says I must more practise the past tense.
    - Who is hurrying, he makes the people laugh, so says my father.
    - Is cold in this room, the heating never is working.
    - Without work there are no cakes, is proverb by us.
- intent: check_claim
  examples: |
    - Please my colleagues, control if is true [his story with petrol station]{"entity":"phrase","role":"object"}.
- intent: cite_evidence
  examples: |
    - [The neighbour woman]{"entity":"phrase","role":"evidence"} she saw you in [the yard]{"entity":"phrase","role":"place"} [at half of three]{"entity":"phrase","role":"time"}.
    - Look please on [this photo]{"entity":"phrase","role":"evidence"}.
- intent: close
  examples: |
    - For today is all, good bye.
- intent: demand
  examples: |
    - Say now the true!
- intent: doubt
  examples: |
    - This I am not believing, is too much strange.
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - Not be afraid, take your times.
- intent: explain
  examples: |
    - How you explain me this?
- intent: follow_up
  examples: |
    - And [in the Tuesday]{"entity":"phrase","role":"time"}?
    - No, I want to say [the small door]{"entity":"phrase","role":"object"}.
- intent: greet
  examples: |
    - Good day mister, how you are today?
- intent: help
  examples: |
    - How is to play this game?
- intent: interview
  examples: |
    - I want now speak with [Ludmila]{"entity":"phrase","role":"object"}, bring her.
- intent: introduce
  examples: |
    - I am inspector Varnai, I make now with you some questions.
- intent: list_evidence
  examples: |
    - Which proofs I have until now?
- intent: offer_comfort
  examples: |
    - You want maybe one tea?
- intent: quote
  examples: |
    - Before you said me that you [not]{"entity":"phrase","role":"negation"} [have]{"entity":"phrase","role":"verb"} [key]{"entity":"phrase","role":"object"}.
- intent: release
  examples: |
    - You can go to home, I make no charge, case is finish.
- intent: remark
  examples: |
    - Now we speak about [the night of Monday]{"entity":"phrase","role":"time"}.
    - Ah, [the bread of rye]{"entity":"phrase","role":"object"}, also my grandmother made.
    - So, [the oven]{"entity":"phrase","role":"subject"} was already [hot]{"entity":"phrase","role":"quality"} [at one]{"entity":"phrase","role":"time"}, hm.
    - Good, now other theme, [the safe]{"entity":"phrase","role":"object"}.
    - I think still on [this open window]{"entity":"phrase","role":"object"}.
    - [Five hundred breads]{"entity":"phrase","role":"number"} [in one night]{"entity":"phrase","role":"time"}, is very many.
    - [Flour]{"entity":"phrase","role":"object"} on [the stairs]{"entity":"phrase","role":"place"}, this is interesting for me.
    - About [the cellar]{"entity":"phrase","role":"object"} we speak later.
    - So [at four]{"entity":"phrase","role":"time"} [nobody]{"entity":"phrase","role":"subject"} was in [shop]{"entity":"phrase","role":"place"}, okay.
    - Hm, [two aprons]{"entity":"phrase","role":"object"}, but only [one baker]{"entity":"phrase","role":"object"}.
    - [The hospital]{"entity":"phrase","role":"object"}, yes, there I was also this morning.
- intent: repeat
  examples: |
    - Please one more time, I not understood.
- intent: still_story
  examples: |
    - You stay by this story?
- intent: summary
  examples: |
    - I repeat now all, you say if is right.
- intent: thank
  examples: |
    - I thank you much for the help.
- intent: threaten
  metadata: {tone: hostile}
  examples: |
    - If you lie more, it will be for you very bad.
- intent: verify
  examples: |
    - You [have seen]{"entity":"phrase","role":"verb"} [the boss]{"entity":"phrase","role":"object"} [in this night]{"entity":"phrase","role":"time"}?
    - Was [closed]{"entity":"phrase","role":"quality"} [the window]{"entity":"phrase","role":"subject"}?
    - [Alone]{"entity":"phrase","role":"alone"} you was?
    - Is it that [Tibor]{"entity":"phrase","role":"subject"} [helped]{"entity":"phrase","role":"verb"} you with [the sacks]{"entity":"phrase","role":"object"}?
    - [The message from boss]{"entity":"phrase","role":"object"} you [have readed]{"entity":"phrase","role":"verb"}?
    - You [checked]{"entity":"phrase","role":"verb"} [the temperature]{"entity":"phrase","role":"object"} [at two]{"entity":"phrase","role":"time"}?
    - Exists [records]{"entity":"phrase","role":"subject"} of [the deliveries]{"entity":"phrase","role":"object"}?
    - [Paid]{"entity":"phrase","role":"verb"} you [he]{"entity":"phrase","role":"subject"} [the last month]{"entity":"phrase","role":"time"}?
    - There is [other exit]{"entity":"phrase","role":"subject"} from [cellar]{"entity":"phrase","role":"source"}?
    - [The journalist]{"entity":"phrase","role":"subject"} [made interview]{"entity":"phrase","role":"verb"} with you?
    - Except [Tibor]{"entity":"phrase","role":"excluded"}, [somebody]{"entity":"phrase","role":"subject"} [came]{"entity":"phrase","role":"verb"}?
    - [The dog]{"entity":"phrase","role":"subject"} [did bark]{"entity":"phrase","role":"verb"}?
    - [Yesterday]{"entity":"phrase","role":"time"} you [visited]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} in [hospital]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {tone: accusing}
  examples: |
    - You [hitted]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} with [the rolling pin]{"entity":"phrase","role":"means"}?
    - [The money]{"entity":"phrase","role":"object"} you [have stealed]{"entity":"phrase","role":"verb"}, yes or no?
    - [The receipts]{"entity":"phrase","role":"object"} you [falsified]{"entity":"phrase","role":"verb"}, you?
- intent: verify
  metadata: {topic: ability}
  examples: |
    - You can [drive]{"entity":"phrase","role":"verb"} [forklift]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: carrying}
  examples: |
    - With you [some bag]{"entity":"phrase","role":"object"} you [had]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - Of [the hour]{"entity":"phrase","role":"object"} you are sure hundred percent?
- intent: verify
  metadata: {topic: crowd}
  examples: |
    - Was [many people]{"entity":"phrase","role":"subject"} on [the street]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: drink}
  examples: |
    - [Alcohol]{"entity":"phrase","role":"object"} you [drinked]{"entity":"phrase","role":"verb"} [this evening]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: family}
  examples: |
    - [Childrens]{"entity":"phrase","role":"object"} you [have]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: intent, tone: accusing}
  examples: |
    - You [closed]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} in [freezer]{"entity":"phrase","role":"place"} by purpose?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - You knew that [he]{"entity":"phrase","role":"subject"} [wants to sell]{"entity":"phrase","role":"verb"} [the bakery]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: money}
  examples: |
    - You [have]{"entity":"phrase","role":"verb"} [debts]{"entity":"phrase","role":"object"} by [somebody]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: motive}
  examples: |
    - [Enemies]{"entity":"phrase","role":"object"} [he]{"entity":"phrase","role":"subject"} [had]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: phone}
  examples: |
    - [Your handy]{"entity":"phrase","role":"subject"} was [switched on]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: record}
  examples: |
    - With [police]{"entity":"phrase","role":"company"} you [had]{"entity":"phrase","role":"verb"} [problems]{"entity":"phrase","role":"object"} [before]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: relationship}
  examples: |
    - With [the boss]{"entity":"phrase","role":"company"} you [had]{"entity":"phrase","role":"verb"} [good relation]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - [Some car]{"entity":"phrase","role":"object"} you [saw]{"entity":"phrase","role":"verb"} before [the shop]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: smoking}
  examples: |
    - Is normal for you to [smoke]{"entity":"phrase","role":"verb"} [outside]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: sound}
  examples: |
    - You [listened]{"entity":"phrase","role":"verb"} [some scream]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - Was [something]{"entity":"phrase","role":"subject"} [not normal]{"entity":"phrase","role":"quality"}?
- intent: which_is_it
  examples: |
    - First you say [two o'clock]{"entity":"phrase","role":"time"}, now you say [four]{"entity":"phrase","role":"time"}, what is the true?
- intent: why_lie
  examples: |
    - Why you said me lie?
- intent: why_not
  examples: |
    - Why you not [called]{"entity":"phrase","role":"verb"} [ambulance]{"entity":"phrase","role":"object"}?
