version: "3.1"
nlu:
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - I put it to you that you stole those tablets.
    - It is my belief that you organised the whole thing.
- intent: anything_else
  examples: |
    - Is there anything you would like to add before we finish?
    - Is there something I ought to have asked you and have not?
    - Do you wish to raise any other matter?
- intent: apologise
  examples: |
    - Forgive me, I am being rather dense this morning.
    - That was an idiotic way for me to phrase it.
- intent: ask_about
  examples: |
    - Tell me about [the high-value cage]{"entity":"phrase","role":"object"}.
- intent: ask_about
  metadata: {topic: duties}
  examples: |
    - Could you describe [your responsibilities]{"entity":"phrase","role":"object"} as a team leader?
- intent: ask_account
  examples: |
    - Please tell me, in your own words, everything that happened [on the night of 12 May]{"entity":"phrase","role":"time"}.
    - Take me through [your shift]{"entity":"phrase","role":"object"} from the moment you clocked in.
    - Would you describe [the handover]{"entity":"phrase","role":"object"} in as much detail as you can?
    - Explain to me what took place in [the loading bay]{"entity":"phrase","role":"place"} [after the break]{"entity":"phrase","role":"time"}.
    - Think back to [that Tuesday]{"entity":"phrase","role":"time"} and talk me through it at your own pace.
- intent: ask_amount
  examples: |
    - How much did [the driver]{"entity":"phrase","role":"subject"} [offer]{"entity":"phrase","role":"verb"} you for your silence?
- intent: ask_choice
  examples: |
    - Did you [leave]{"entity":"phrase","role":"verb"} by [the turnstile]{"entity":"phrase","role":"means"} or by [the fire door]{"entity":"phrase","role":"means"}?
    - Was [the seal]{"entity":"phrase","role":"subject"} [intact]{"entity":"phrase","role":"quality"} or [broken]{"entity":"phrase","role":"quality"}?
    - Was that [on Monday]{"entity":"phrase","role":"time"} or [on Tuesday]{"entity":"phrase","role":"time"}?
- intent: ask_count
  examples: |
    - I wonder if you could tell me how many [cartons]{"entity":"phrase","role":"asked"} you [scanned]{"entity":"phrase","role":"verb"}.
- intent: ask_doer
  examples: |
    - Who [told]{"entity":"phrase","role":"verb"} you that your family would suffer?
    - Do you happen to recall who [signed]{"entity":"phrase","role":"verb"} [the delivery note]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - Who [else]{"entity":"phrase","role":"excluded"} [holds]{"entity":"phrase","role":"verb"} [a key to the cage]{"entity":"phrase","role":"object"}?
- intent: ask_doing
  examples: |
    - What were you doing [between two and half past]{"entity":"phrase","role":"time"}?
- intent: ask_duration
  examples: |
    - Can you say how long [the shutter]{"entity":"phrase","role":"subject"} was [open]{"entity":"phrase","role":"quality"}?
- intent: ask_how
  metadata: {tone: accusing}
  examples: |
    - How did you come to [strike]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}?
    - How did you [smuggle]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} past [security]{"entity":"phrase","role":"place"}?
- intent: ask_how
  metadata: {topic: procedure}
  examples: |
    - How is [damaged stock]{"entity":"phrase","role":"subject"} normally [recorded]{"entity":"phrase","role":"verb"}?
- intent: ask_more
  examples: |
    - Please go on.
    - Could you expand on [the part about the second lorry]{"entity":"phrase","role":"object"}?
- intent: ask_until
  examples: |
    - Until what time did you [remain]{"entity":"phrase","role":"verb"} in [the office]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - What exactly did [he]{"entity":"phrase","role":"subject"} [threaten]{"entity":"phrase","role":"verb"} to do?
- intent: ask_what
  metadata: {topic: future}
  examples: |
    - What will you [do]{"entity":"phrase","role":"verb"} if you are dismissed?
- intent: ask_what
  metadata: {topic: meaning}
  examples: |
    - What did you mean by "[you will be sorry]{"entity":"phrase","role":"object"}"?
- intent: ask_what
  metadata: {topic: proceeds, tone: accusing}
  examples: |
    - What have you [done]{"entity":"phrase","role":"verb"} with [the money you made from them]{"entity":"phrase","role":"object"}?
- intent: ask_when
  examples: |
    - When did [the name-calling]{"entity":"phrase","role":"subject"} [begin]{"entity":"phrase","role":"verb"}?
    - Could you tell me what time you [left]{"entity":"phrase","role":"verb"} [the site]{"entity":"phrase","role":"source"}?
- intent: ask_when
  metadata: {tone: accusing}
  examples: |
    - When did you [first]{"entity":"phrase","role":"pick"} start [stealing]{"entity":"phrase","role":"verb"} from [the company]{"entity":"phrase","role":"source"}?
- intent: ask_where
  examples: |
    - May I ask where you [put]{"entity":"phrase","role":"verb"} [the keys]{"entity":"phrase","role":"object"} [afterwards]{"entity":"phrase","role":"time"}?
- intent: ask_who
  examples: |
    - Would you mind telling me whom you [worked]{"entity":"phrase","role":"verb"} with [that night]{"entity":"phrase","role":"time"}?
- intent: ask_who
  metadata: {tone: accusing}
  examples: |
    - To whom did you [sell]{"entity":"phrase","role":"verb"} [the stolen tablets]{"entity":"phrase","role":"object"}?
- intent: ask_why
  examples: |
    - Might I ask why you [returned]{"entity":"phrase","role":"verb"} to [the bay]{"entity":"phrase","role":"goal"} [at four]{"entity":"phrase","role":"time"}?
- intent: ask_why
  metadata: {tone: accusing}
  examples: |
    - Why did you [falsify]{"entity":"phrase","role":"verb"} [the stock sheet]{"entity":"phrase","role":"object"}?
- intent: ask_why
  metadata: {topic: quarrel}
  examples: |
    - Why did you [describe]{"entity":"phrase","role":"verb"} [your manager]{"entity":"phrase","role":"object"} as a useless old fool?
- intent: assert
  examples: |
    - You were [on your own]{"entity":"phrase","role":"alone"} in [the bay]{"entity":"phrase","role":"place"}, weren't you?
    - You [didn't]{"entity":"phrase","role":"negation"} [swipe out]{"entity":"phrase","role":"verb"}, did you?
    - You [moved]{"entity":"phrase","role":"verb"} [the pallet]{"entity":"phrase","role":"object"} to [the yard]{"entity":"phrase","role":"goal"} [at ten past two]{"entity":"phrase","role":"time"}.
    - In my view you [knew]{"entity":"phrase","role":"verb"} [the count]{"entity":"phrase","role":"subject"} was [wrong]{"entity":"phrase","role":"quality"}.
- intent: assert
  metadata: {topic: access}
  examples: |
    - [Only your badge]{"entity":"phrase","role":"subject"} [opens]{"entity":"phrase","role":"verb"} [that door]{"entity":"phrase","role":"object"}.
- intent: charge_talk
  examples: |
    - I am not in a position to offer you any kind of deal.
    - I cannot promise that you will keep your job, whatever you tell me.
    - A disciplinary hearing may follow, and you would be notified in writing.
    - My report goes to Mrs Calloway, who decides whether there is a case to answer.
    - This is not a threat; it is simply the procedure set out in the handbook.
    - The possible outcomes range from no further action to dismissal.
    - Whether the police are informed is a matter for the directors and not for me.
    - No, I will not be putting in a word for you, or against you.
    - Nothing in this meeting can be off the record, I am afraid.
    - Suspension is a neutral act and you will remain on full pay.
    - Your visa has no bearing on this inquiry and I shall not be raising it.
    - If the allegation is upheld, you will have ten working days to appeal.
    - An admission would not buy you a lighter sanction from me, because I do not decide sanctions.
    - If you would prefer not to answer, I shall note that and move on.
    - We will be reviewing the loading bay cameras and speaking to the rest of the shift.
- intent: cite_evidence
  examples: |
    - [This message from your phone]{"entity":"phrase","role":"evidence"} reads, "Keep your mouth shut or I will break your legs."
    - [The note in Marek's locker]{"entity":"phrase","role":"evidence"} says "we know where your kids go to school", and it is in your handwriting.
    - In [your email of 3 May]{"entity":"phrase","role":"evidence"} you write, "Say nothing and I will see you get the day shift."
    - [The camera]{"entity":"phrase","role":"evidence"} shows you [raising]{"entity":"phrase","role":"verb"} [your fist]{"entity":"phrase","role":"object"} [at 2.14]{"entity":"phrase","role":"time"}.
- intent: close
  examples: |
    - It is now 11.42 and I am closing the meeting.
    - That completes my questions, and I thank you for attending.
    - We shall end there, at ten past three, with my thanks for your time.
- intent: compare
  examples: |
    - [Ms Patel]{"entity":"phrase","role":"subject"} tells me you [kept]{"entity":"phrase","role":"verb"} [the keys]{"entity":"phrase","role":"object"} [all night]{"entity":"phrase","role":"length"}.
- intent: demand
  examples: |
    - I must ask you to answer the question that I put.
- intent: doubt
  examples: |
    - I am afraid I do not believe that.
    - That account is simply not credible, Mr Adeyemi.
    - I do not think you are being honest with me about [the keys]{"entity":"phrase","role":"object"}.
- intent: doubt
  metadata: {topic: appearance}
  examples: |
    - You can see how that might look to a disciplinary panel.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [Fifty minutes]{"entity":"phrase","role":"length"} seems a very long time to fetch [a roll of tape]{"entity":"phrase","role":"object"}.
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - I find it surprising that you cannot [remember]{"entity":"phrase","role":"verb"} [who drove]{"entity":"phrase","role":"object"}.
- intent: doubt
  metadata: {topic: warning}
  examples: |
    - We will check [that]{"entity":"phrase","role":"object"} against [the door records]{"entity":"phrase","role":"evidence"}.
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - I promise I will hear you out properly.
    - You have my word that I shall be fair.
    - I appreciate that you are frightened for your job and your family.
    - Nobody here thinks you are stupid.
    - Being called names at work must have been very hurtful.
- intent: explain
  examples: |
    - I should like to give you the opportunity to explain that.
    - Can you help me understand the discrepancy?
    - How do you account for that?
    - Is there an explanation that I have not considered?
- intent: insult
  metadata: {tone: hostile}
  examples: |
    - You are a thoroughly worthless employee.
    - I can see why you have never risen above stacking boxes.
    - Shall I use shorter words for you?
    - Did you actually attend a school, or merely walk past one?
    - One expects very little from people off that estate, and you have managed less.
    - Oh, bravo, the criminal mastermind of Bay Four.
    - You might at least have washed before coming in here.
    - I suppose thieving passes for a career where you come from.
    - The barcode scanner has more intelligence than you do.
    - What a pathetic little man you are.
    - Your children must be so very proud to have that for a father.
    - I am surprised someone of your size fits between the racking.
    - Do try to speak English rather than whatever that noise is.
    - You are a parasite, and not even a competent one.
    - Frankly, you disgust me.
    - Oh, shut up, you bloody idiot.
    - Is that jacket from a skip?
    - I would call you lazy, but that would flatter you.
    - With the greatest respect, you are as thick as a plank.
    - It must be restful, never being troubled by a thought.
    - People like you are ten a penny and overpriced at that.
    - Spare me the whimpering, you spineless creature.
- intent: introduce
  examples: |
    - My name is Helen Marsh and I am the investigating officer from Employee Relations.
    - This is Mr Okafor, who is here solely to take notes.
    - The purpose of today's meeting is to establish the facts about the stock missing from Bay Four.
    - If you do not know an answer, please say so rather than guess.
    - I shall ask for your account first, then put some questions, and then read it back to you.
    - Please include every detail, however trivial it seems, as I was not there.
- intent: minimise
  examples: |
    - It is only stock, and the company is insured.
    - Half the building has taken something home at one time or another.
    - I would hardly even call it theft, more a sort of borrowing.
    - Really it is management's fault for leaving the cage unlocked.
    - A firm this size will never miss a few tablets.
    - Nobody was hurt, so it is hardly the crime of the century.
    - They were returns, they would probably have been scrapped anyway.
- intent: minimise
  metadata: {tone: warm}
  examples: |
    - On your wages, anybody would have been tempted.
    - You were simply making up for the overtime they never paid you.
    - It was a silly slip, the sort we all make.
- intent: offer_comfort
  examples: |
    - You may use the toilet whenever you need to, there is no need to ask.
    - Do you need to take your insulin before we go on?
    - There are sandwiches coming at one, whether or not we have finished.
    - You have come straight off a night shift, so shall we stop and let you sleep?
- intent: offer_comfort
  metadata: {tone: warm}
  examples: |
    - If you would like to ring your wife about collecting the children, please do.
- intent: offer_lawyer
  examples: |
    - You are welcome to have your union representative present, and we can wait for her.
    - If you would like legal advice first, I will adjourn until you have had it.
    - Asking for a solicitor will not count against you, so do say if you want one.
- intent: promise
  examples: |
    - If you admit it today, I will make sure you keep your job.
    - Tell me who else was involved and the police need never hear of it.
    - I could have a quiet word with Mrs Calloway on your behalf, provided you are frank with me.
    - This can stay off your personnel file if you help me.
    - Would a glowing reference make it easier to remember?
    - There is a five hundred pound voucher for whoever gives me the driver's name.
    - Just say yes and you can be home in time for the school run.
    - I tend to look after the people who are honest with me, if you follow.
    - Own up and it will be a verbal warning, nothing more.
    - What if I told you that a signature here would make the whole matter disappear?
    - Anything you tell me now is strictly off the record and will not be used.
    - You wanted the day shift, I believe, and that could be arranged for a helpful colleague.
    - The panel will go much easier on you if you confess to me first.
    - You have my word that nobody will be prosecuted once I know where the stock is.
    - We would be willing to write off your salary advance in return for a full admission.
    - Give me Darren and I shall forget I ever saw your badge on that log.
    - How would you like the suspension lifted this afternoon, in exchange for a few names?
    - One good turn deserves another, and I do sit on the promotions board.
    - Admit the one pallet and I will drop the other four.
    - I can guarantee that your sponsorship will be renewed as long as you tell me what I want to know.
    - You could resign quietly with three months' pay, if only you would confirm it was you.
    - The sooner you accept it, the sooner I can let you go home.
    - Reports can be worded kindly, Mr Adeyemi, and that rather depends on your next answer.
    - Nothing will happen to you if you tell the truth.
    - Suppose your wife were left out of it altogether, would you talk then?
    - I am sure head office could be persuaded to be lenient with a man who came forward.
    - Help me close this today and I shall owe you a considerable favour.
    - Repay it and sign, and we will say no more about it.
- intent: quote
  examples: |
    - You said earlier that [Darren]{"entity":"phrase","role":"subject"} [called]{"entity":"phrase","role":"verb"} you [a brainless donkey]{"entity":"phrase","role":"object"}.
    - Your words were that [he]{"entity":"phrase","role":"subject"} would [have you sacked]{"entity":"phrase","role":"verb"} if you spoke up.
- intent: read_rights
  examples: |
    - You are not obliged to answer, but what you say will be minuted and may be used at a hearing.
    - I should advise you that these notes could be disclosed in later legal proceedings.
    - You are here voluntarily and may leave at any time.
    - You have the right to read the minutes and to decline to sign them.
    - Would you tell me in your own words what that warning means?
- intent: remark
  examples: |
    - [I]{"entity":"phrase","role":"subject"} am hopeless with [warehouse jargon]{"entity":"phrase","role":"object"}, so do bear with me.
    - [Your wife]{"entity":"phrase","role":"subject"} [works]{"entity":"phrase","role":"verb"} in [the returns department]{"entity":"phrase","role":"place"}, I see.
- intent: summary
  examples: |
    - So to summarise, you [clocked in]{"entity":"phrase","role":"verb"} [at ten]{"entity":"phrase","role":"time"}, [collected]{"entity":"phrase","role":"verb"} [the keys]{"entity":"phrase","role":"object"} from [Ms Patel]{"entity":"phrase","role":"company"}, and [worked]{"entity":"phrase","role":"verb"} in [Bay Four]{"entity":"phrase","role":"place"} [until two]{"entity":"phrase","role":"time"}.
    - Have I got that right?
    - As I understand it, [the lorry]{"entity":"phrase","role":"subject"} [arrived]{"entity":"phrase","role":"verb"} [late]{"entity":"phrase","role":"time"}, you [unloaded]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} with [Darren]{"entity":"phrase","role":"company"}, and [nobody]{"entity":"phrase","role":"subject"} [counted]{"entity":"phrase","role":"verb"} [the cartons]{"entity":"phrase","role":"object"}.
    - Is that a fair reflection of what you have told me?
    - To recap, you [ate]{"entity":"phrase","role":"verb"} in [the canteen]{"entity":"phrase","role":"place"} [alone]{"entity":"phrase","role":"alone"} [for half an hour]{"entity":"phrase","role":"length"} and [found]{"entity":"phrase","role":"verb"} [the cage]{"entity":"phrase","role":"object"} [open]{"entity":"phrase","role":"quality"} on your return.
    - Please correct me if any of that is inaccurate.
    - Let me read back my note: you [left]{"entity":"phrase","role":"verb"} [at six]{"entity":"phrase","role":"time"}, [caught]{"entity":"phrase","role":"verb"} [the bus]{"entity":"phrase","role":"means"} to [Seacroft]{"entity":"phrase","role":"goal"} and [spoke]{"entity":"phrase","role":"verb"} to [no one]{"entity":"phrase","role":"company"}.
- intent: threaten
  examples: |
    - If you do not give me a name by five o'clock, I will see to it that you are dismissed.
    - It would be a great pity if your wife's contract in the returns department were not renewed.
    - We sponsor your visa, Mr Adeyemi, and I would think about that before you deny it again.
    - How long do you suppose you could pay that mortgage once I have finished with your reference?
    - You may use the toilet when you have told me where the tablets went.
    - I am only worried about what social services might do with your girls if I had to mention this attitude to them.
    - Shall I telephone your wife and tell her who you really spend your overtime with?
    - Your insulin will stay in the first aid room until we have made some progress.
    - Bring a union representative into this and I shall double the figure we say you took.
    - I know every logistics manager in Yorkshire, and they listen to me.
    - The night shift have lost their bonus over this, and I could very easily let them know whom to thank.
    - Each time you say no comment I add another allegation to the letter.
    - I have a friend at the Evening Post who would love your photograph.
    - The car park is very poorly lit at the end of your shift, isn't it, and I should hate anything to happen.
    - People who make my work difficult tend not to last here.
    - I can offer you a choice: you admit it, or your son's apprenticeship ends on Friday.
    - Would you like me to ask the Home Office to take a second look at your brother?
    - Your wages will be held back for as long as your memory is.
    - I promise you that you will regret taking this line with me.
    - This is not a threat, but pensions have been known to go missing when people are unhelpful.
    - Perhaps ten minutes alone with the two gentlemen from security would loosen your tongue.
    - You have been awake since yesterday, and I am prepared to keep it that way until you agree.
    - Unless you cooperate, I shall make certain you never work in a warehouse again.
    - Does your pastor know about the betting, or shall I be the one to enlighten him?
    - Speaking as a friend, I would not want to be in your shoes if you disappoint me.
    - Withdraw your grievance, otherwise this becomes a theft allegation with your name on it.
    - I gather your mother's flat belongs to the company. It would be awkward for her to move at her age.
    - Forklifts reverse into people all the time, particularly stubborn people.
    - There will be no solicitor and no telephone call until I have what I need.
    - Keep quiet by all means, and I shall tell the police you were the ringleader.
- intent: threaten
  metadata: {tone: hostile}
  examples: |
    - Sign the statement or clear your locker.
    - Nobody leaves this room, and nobody eats, until I hear an admission.
    - Say that once more and I will put your head through that partition.
    - You will tell me who drove the van, or else.
    - I will make every shift you work here a misery.
- intent: verify
  examples: |
    - Has [anyone]{"entity":"phrase","role":"subject"} [threatened]{"entity":"phrase","role":"verb"} you about [this meeting]{"entity":"phrase","role":"object"}?
    - Did [Darren]{"entity":"phrase","role":"subject"} [promise]{"entity":"phrase","role":"verb"} you [a share]{"entity":"phrase","role":"object"} if you kept quiet?
    - Did [your supervisor]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"} you would lose your job unless you signed?
    - Were you [offered]{"entity":"phrase","role":"verb"} [money]{"entity":"phrase","role":"object"} to leave the shutter up?
    - Do you feel you have been [treated]{"entity":"phrase","role":"verb"} [fairly]{"entity":"phrase","role":"quality"} [today]{"entity":"phrase","role":"time"}?
    - Have [I]{"entity":"phrase","role":"subject"} [promised]{"entity":"phrase","role":"verb"} you [anything]{"entity":"phrase","role":"object"} in return for your answers?
    - Did you [lock]{"entity":"phrase","role":"verb"} [the cage]{"entity":"phrase","role":"object"} [before]{"entity":"phrase","role":"time"} you [went]{"entity":"phrase","role":"anchor_verb"} to [the canteen]{"entity":"phrase","role":"anchor"}?
    - Was [Darren]{"entity":"phrase","role":"subject"} on [the premises]{"entity":"phrase","role":"place"} [at midnight]{"entity":"phrase","role":"time"}?
    - So you [signed]{"entity":"phrase","role":"verb"} [the sheet]{"entity":"phrase","role":"object"} without reading it, is that correct?
    - Surely you [checked]{"entity":"phrase","role":"verb"} [the seal]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {tone: accusing}
  examples: |
    - Did you [threaten]{"entity":"phrase","role":"verb"} to report [Marek]{"entity":"phrase","role":"object"} to immigration?
    - Did you [push]{"entity":"phrase","role":"verb"} [the guard]{"entity":"phrase","role":"object"} against [the racking]{"entity":"phrase","role":"goal"}?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - Does [your wife]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} about [the betting]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: family}
  examples: |
    - Is [someone]{"entity":"phrase","role":"subject"} [looking after]{"entity":"phrase","role":"verb"} [your children]{"entity":"phrase","role":"object"} [this afternoon]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - Did you [call]{"entity":"phrase","role":"verb"} [Ms Patel]{"entity":"phrase","role":"object"} a stupid cow?
- intent: verify
  metadata: {topic: reported}
  examples: |
    - Did you [report]{"entity":"phrase","role":"verb"} [the shortfall]{"entity":"phrase","role":"object"} to [anyone]{"entity":"phrase","role":"company"}?
