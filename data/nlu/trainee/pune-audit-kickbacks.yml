version: "3.1"
nlu:
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - You have been taking kickbacks from Shree Traders.
    - My conclusion is that you rigged this tender.
- intent: anything_else
  examples: |
    - Is there anything further you wish to place on record?
    - Have I missed any aspect that you consider relevant?
    - Any other point from your side?
- intent: apologise
  examples: |
    - Sorry, I am a complete tubelight today.
    - Foolish of me, I was reading the wrong column.
- intent: ask_about
  examples: |
    - Tell me about [Shree Traders]{"entity":"phrase","role":"object"}.
- intent: ask_about
  metadata: {topic: procedure}
  examples: |
    - Please walk me through [the normal approval process]{"entity":"phrase","role":"object"}.
- intent: ask_account
  examples: |
    - Kindly narrate the full sequence of events regarding [the March tender]{"entity":"phrase","role":"object"}.
    - Take me through [the day the bids were opened]{"entity":"phrase","role":"time"}, leaving nothing out.
    - Please describe [your visit to the vendor's godown]{"entity":"phrase","role":"object"}.
    - Explain from the start how [this order]{"entity":"phrase","role":"subject"} came about, in your own way.
    - Tell me all that transpired at [the hotel]{"entity":"phrase","role":"place"} [that evening]{"entity":"phrase","role":"time"}.
- intent: ask_amount
  examples: |
    - Kindly confirm how much you [deposited]{"entity":"phrase","role":"verb"} [on 2 June]{"entity":"phrase","role":"time"}.
- intent: ask_amount
  metadata: {tone: accusing}
  examples: |
    - What percentage were you [taking]{"entity":"phrase","role":"verb"} on [each bill]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  examples: |
    - Was [the loan]{"entity":"phrase","role":"subject"} [given]{"entity":"phrase","role":"verb"} in [cash]{"entity":"phrase","role":"means"} or by [cheque]{"entity":"phrase","role":"means"}?
    - Did you [sign]{"entity":"phrase","role":"verb"} [before]{"entity":"phrase","role":"time"} [the goods]{"entity":"phrase","role":"anchor"} [arrived]{"entity":"phrase","role":"anchor_verb"} or [after]{"entity":"phrase","role":"time"}?
- intent: ask_choice
  metadata: {topic: decision}
  examples: |
    - Was it [your idea]{"entity":"phrase","role":"object"} or [Mr Rao's]{"entity":"phrase","role":"object"}?
- intent: ask_count
  examples: |
    - On how many [occasions]{"entity":"phrase","role":"asked"} did [he]{"entity":"phrase","role":"subject"} [insult]{"entity":"phrase","role":"verb"} you?
- intent: ask_count
  metadata: {topic: total}
  examples: |
    - How many [orders]{"entity":"phrase","role":"asked"} [went]{"entity":"phrase","role":"verb"} to [them]{"entity":"phrase","role":"company"} in all?
- intent: ask_doer
  examples: |
    - Who [warned]{"entity":"phrase","role":"verb"} you that your pension would be stopped?
    - Would you be able to say who [prepared]{"entity":"phrase","role":"verb"} [the comparative statement]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: accomplice, tone: accusing}
  examples: |
    - Who [else]{"entity":"phrase","role":"excluded"} was [getting]{"entity":"phrase","role":"verb"} [a share of your cut]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: pay}
  examples: |
    - Who [settled]{"entity":"phrase","role":"verb"} [the hotel bill]{"entity":"phrase","role":"object"}?
- intent: ask_duration
  metadata: {topic: relationship}
  examples: |
    - Since how long have you [known]{"entity":"phrase","role":"verb"} [Mr Shah]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: introduction}
  examples: |
    - How did you [first]{"entity":"phrase","role":"pick"} [come across]{"entity":"phrase","role":"verb"} [this vendor]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: precautions, tone: accusing}
  examples: |
    - How did you [hide]{"entity":"phrase","role":"verb"} [the kickbacks]{"entity":"phrase","role":"object"} from [last year's auditors]{"entity":"phrase","role":"company"}?
- intent: ask_more
  examples: |
    - Please elaborate.
- intent: ask_what
  examples: |
    - What [inducement]{"entity":"phrase","role":"asked"} did [Shree Traders]{"entity":"phrase","role":"subject"} [hold out]{"entity":"phrase","role":"verb"} to you?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - What did [those men]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"} they would do to your son?
- intent: ask_what
  metadata: {topic: duties}
  examples: |
    - What exactly does [your role]{"entity":"phrase","role":"subject"} [cover]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: meaning}
  examples: |
    - What did you mean by "[I will see you outside]{"entity":"phrase","role":"object"}"?
- intent: ask_when
  examples: |
    - Could you please tell me when [the bids]{"entity":"phrase","role":"subject"} were [received]{"entity":"phrase","role":"verb"}?
- intent: ask_when
  metadata: {tone: accusing}
  examples: |
    - When did you [forge]{"entity":"phrase","role":"verb"} [the other two quotations]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {topic: job}
  examples: |
    - When are you due to [retire]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  examples: |
    - Where were you [standing]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} [the contractor]{"entity":"phrase","role":"anchor"} [grabbed]{"entity":"phrase","role":"anchor_verb"} your collar?
    - May I know where [the tender box]{"entity":"phrase","role":"subject"} is [kept]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: proceeds, tone: accusing}
  examples: |
    - Where have you [parked]{"entity":"phrase","role":"verb"} [the bribe money]{"entity":"phrase","role":"object"}?
- intent: ask_who
  examples: |
    - Can you recollect with whom you [travelled]{"entity":"phrase","role":"verb"} to [Goa]{"entity":"phrase","role":"goal"}?
- intent: ask_why
  examples: |
    - I would like to understand why [the lowest bid]{"entity":"phrase","role":"subject"} was [rejected]{"entity":"phrase","role":"verb"}.
- intent: ask_why
  metadata: {topic: reported}
  examples: |
    - Why did you [not]{"entity":"phrase","role":"negation"} [report]{"entity":"phrase","role":"verb"} [the threats]{"entity":"phrase","role":"object"} to [Vigilance]{"entity":"phrase","role":"company"}?
- intent: assert
  examples: |
    - You [approved]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [on a Sunday]{"entity":"phrase","role":"time"}, isn't it?
    - So [the envelopes]{"entity":"phrase","role":"subject"} were already [open]{"entity":"phrase","role":"quality"}, no?
    - You did [not]{"entity":"phrase","role":"negation"} [declare]{"entity":"phrase","role":"verb"} [the trip]{"entity":"phrase","role":"object"}, correct?
    - You [split]{"entity":"phrase","role":"verb"} [the order]{"entity":"phrase","role":"object"} [to stay under your limit]{"entity":"phrase","role":"reason"}.
    - To my mind [these quotations]{"entity":"phrase","role":"subject"} [came]{"entity":"phrase","role":"verb"} from [one computer]{"entity":"phrase","role":"source"}.
- intent: assert
  metadata: {topic: relationship}
  examples: |
    - [The proprietor]{"entity":"phrase","role":"subject"} is [your wife's cousin]{"entity":"phrase","role":"object"}.
- intent: charge_talk
  examples: |
    - Audit has no authority to offer immunity, and I am offering none.
    - I can give no assurance whatsoever regarding your job.
    - Please do not take this as a threat, I am bound to tell you that the report goes to the Audit Committee.
    - A domestic inquiry may be ordered, in which you can present your defence.
    - Whether to file a police complaint is for the Board to decide.
    - Repaying the amount will not make me alter the findings.
    - I will not be recommending leniency or severity, only recording facts.
    - There can be no settlement between you and me, Mr Kulkarni.
    - Your provident fund is governed by law and does not depend on this interview.
    - You may receive a show-cause notice, with fifteen days to reply.
    - I am unable to keep anything out of the minutes.
    - If you decline to sign, I shall simply note that you declined.
    - It would be wrong of me to suggest that admitting it gets you a lighter penalty.
    - As a next step we will write to the vendors and verify the bank entries.
    - Under the policy, proven bribery can lead to dismissal, but nothing has been decided.
- intent: cite_evidence
  examples: |
    - [Your message of 9 August]{"entity":"phrase","role":"evidence"} says, "Pay by Monday or your firm is blacklisted."
    - In [this voice note]{"entity":"phrase","role":"evidence"} you call [the storekeeper]{"entity":"phrase","role":"object"} a donkey and an illiterate.
    - [The vendor's email]{"entity":"phrase","role":"evidence"} states, "Clear our bill and we will take care of your daughter's fees."
    - [The complaint]{"entity":"phrase","role":"evidence"} quotes you as saying, "I will have your legs broken."
- intent: close
  examples: |
    - The interview is concluded at 4.20 p.m., and I thank you for your cooperation.
    - That will be all for today, thank you for sparing the time.
    - Let us close here, Mr Iyer, kindly note the time as half past twelve.
- intent: compare
  examples: |
    - According to [the storekeeper]{"entity":"phrase","role":"subject"}, [no lorry]{"entity":"phrase","role":"subject"} [came]{"entity":"phrase","role":"verb"} [that week]{"entity":"phrase","role":"time"}.
- intent: demand
  examples: |
    - Kindly give a direct answer.
- intent: doubt
  examples: |
    - With due respect, I am unable to accept that.
    - Frankly, I do not believe [three vendors]{"entity":"phrase","role":"subject"} [made]{"entity":"phrase","role":"verb"} [the same spelling mistake]{"entity":"phrase","role":"object"}.
    - That statement is false, Mr Kulkarni, and I think you know it.
- intent: doubt
  metadata: {topic: appearance}
  examples: |
    - You will appreciate how this appears to an auditor.
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - It is curious that [each deposit]{"entity":"phrase","role":"subject"} [follows]{"entity":"phrase","role":"verb"} [a payment]{"entity":"phrase","role":"object"} by exactly two days.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [Four hundred bags]{"entity":"phrase","role":"object"} on [one three-wheeler]{"entity":"phrase","role":"means"} is rather hard to picture.
- intent: doubt
  metadata: {topic: warning}
  examples: |
    - We shall be cross-checking [this]{"entity":"phrase","role":"object"} with [the bank]{"entity":"phrase","role":"company"}.
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - I can promise you a patient hearing.
    - Rest assured that I have come with an open mind.
    - It is not my intention to humiliate you.
    - I realise that with the wedding so near this is the last thing you needed.
    - No one deserves to be shouted at before the whole office.
- intent: explain
  examples: |
    - I would invite your explanation on this point.
    - How do you reconcile the two?
    - Kindly throw some light on that.
    - If there is an innocent reason, I would like to hear it.
- intent: insult
  metadata: {tone: hostile}
  examples: |
    - You are a third-class fellow with a third-class mind.
    - Did you purchase that commerce degree by the kilo?
    - Even the tea boy could have cooked the books better.
    - Wah, what a performance, somebody give him a Filmfare award.
    - This is what comes of putting villagers in an office.
    - Shameless creature.
    - Is there anything in that head besides hair oil?
    - I can see where the money went, it is all hanging over your belt.
    - Twenty-two years of service and still a glorified peon.
    - Your English is as cheap as your shirt.
    - Bloody duffer.
    - With your sort of family background, what else could one expect?
    - You are a leech on this company.
    - Shall I fetch an abacus, or is that also too advanced?
    - Stop bleating like a goat.
    - I have audited many crooks, but never such a dull one.
    - Your parents wasted their money on you.
    - You would sell your own mother for a box of sweets.
    - A doormat has more self-respect.
    - How clever of you to spell your own name correctly.
    - It is beneath me even to converse with someone of your level.
    - Useless, good-for-nothing bootlicker.
- intent: introduce
  examples: |
    - Myself Anjali Deshmukh, from Group Internal Audit.
    - We are reviewing cement purchases for the last two years, and this meeting is to understand your role.
    - My colleague Mr Iyer will take minutes, which you may read afterwards.
    - The ground rules are simple: one person speaks at a time, and you may correct me whenever needed.
    - I expect we shall need about an hour, covering the tender first and the payments next.
- intent: minimise
  examples: |
    - A little commission is just how business is done here.
    - Two per cent is peanuts for a company of this size.
    - It was more of a Diwali gift than a bribe, really.
    - The cement was delivered after all, so where is the harm?
    - Your seniors take ten times as much.
    - The vendor pushed it on you, so it is hardly your fault.
    - Backdating is a mere technicality, everybody does it at year end.
    - Let us not call it fraud, it is just a small adjustment.
- intent: minimise
  metadata: {tone: warm}
  examples: |
    - With a wedding to pay for, which father would have refused?
    - After being passed over twice, you were only taking what was due.
- intent: offer_comfort
  examples: |
    - Will you take tea or coffee?
    - Please have your tiffin and your tablets on time, the questions can wait.
    - The washroom is just opposite, go whenever you like.
    - If you feel unwell, tell me and we shall stop at once.
- intent: offer_comfort
  metadata: {tone: warm}
  examples: |
    - Do call home and let them know you will be late.
- intent: offer_lawyer
  examples: |
    - Should you wish to consult an advocate, we can reconvene tomorrow.
    - Would you like someone from the officers' association to sit in?
    - You are free to phone your lawyer now, and I will step outside.
- intent: promise
  examples: |
    - Give me the vendor's name and your own will not figure in the report.
    - If you accept it in writing, no FIR will be filed, that is my assurance.
    - I will personally speak to the MD for you, provided you make a clean breast of it.
    - Something can always be adjusted for a person who cooperates.
    - Would voluntary retirement with full benefits help you to recall?
    - Tell me unofficially and I will not minute it or use it.
    - Just admit it and I shall downgrade this from fraud to a procedural lapse.
    - There is a reward of two lakhs which I can steer your way for the right information.
    - You have been wanting the Mumbai transfer, and one candid statement would do it.
    - Sign here and you may go home straight away, matter closed.
    - What if the recovery were waived, would you then tell me who approved it?
    - The committee listens to me, and I speak warmly of those who confess.
    - Turn approver and you will be fully protected from any action.
    - Your pension will not be touched if you tell me everything today.
    - Certain annexures could fall out of the file, depending on how this chat goes.
    - We can find a position for your son once you have helped us with this.
    - You do the needful for me and I shall do the needful for you.
    - Own up to the small invoices and I will not look at the big ones.
    - At most you will get a caution letter if you admit it, take it from me.
    - Shall we say your increment is released the day I get that diary?
    - Management has a short memory for those who come forward, I will see to that.
    - Hand over the password and I guarantee there will be no inquiry against you.
    - Confirm it was Mr Rao and his chair could well be yours.
    - Nobody at home or in the office will ever know, so long as you tell me now.
    - Even if it goes to the police I will get your bail managed, only be frank with me.
    - Isn't a clean chit worth ten minutes of honesty?
    - Speak up and your suspension stands revoked from Monday.
    - I am known to be very generous to people who save my time.
- intent: quote
  examples: |
    - You stated that [Mr Rao]{"entity":"phrase","role":"subject"} [promised]{"entity":"phrase","role":"verb"} to save your job if you took the blame.
    - As per your own words, [he]{"entity":"phrase","role":"subject"} [told]{"entity":"phrase","role":"verb"} you to sign or get out.
- intent: read_rights
  examples: |
    - You are under no compulsion to answer any question.
    - Kindly note that your statement is being recorded and may be relied upon in further proceedings.
    - You need not say anything that would incriminate you.
    - The door is not locked and you are entitled to end this interview at any point.
    - Have you understood the caution I just read out?
- intent: remark
  examples: |
    - [I]{"entity":"phrase","role":"subject"} am only a bean counter and quite ignorant about [cement]{"entity":"phrase","role":"object"}.
- intent: summary
  examples: |
    - So to summarise, you [invited]{"entity":"phrase","role":"verb"} [three quotations]{"entity":"phrase","role":"object"} [on the 4th]{"entity":"phrase","role":"time"}, [opened]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} with [Mr Rao]{"entity":"phrase","role":"company"} [on the 11th]{"entity":"phrase","role":"time"}, and [issued]{"entity":"phrase","role":"verb"} [the order]{"entity":"phrase","role":"object"} [the same evening]{"entity":"phrase","role":"time"}.
    - Is my understanding correct?
    - In a nutshell, [the storekeeper]{"entity":"phrase","role":"subject"} [certified]{"entity":"phrase","role":"verb"} [the quantity]{"entity":"phrase","role":"object"}, you [passed]{"entity":"phrase","role":"verb"} [the bill]{"entity":"phrase","role":"object"}, and [Accounts]{"entity":"phrase","role":"subject"} [paid]{"entity":"phrase","role":"verb"} by [transfer]{"entity":"phrase","role":"means"}.
    - Have I captured it accurately?
    - To sum up your version, [the five lakhs]{"entity":"phrase","role":"subject"} was [a loan]{"entity":"phrase","role":"object"} from [your cousin]{"entity":"phrase","role":"source"}, [taken]{"entity":"phrase","role":"verb"} [in June]{"entity":"phrase","role":"time"} [for the wedding]{"entity":"phrase","role":"reason"}, with nothing in writing.
    - Do point out if I have misstated anything.
    - Let me recapitulate: you [met]{"entity":"phrase","role":"verb"} [Mr Shah]{"entity":"phrase","role":"object"} only twice, both times in [the office]{"entity":"phrase","role":"place"}, and [never]{"entity":"phrase","role":"negation"} [accepted]{"entity":"phrase","role":"verb"} [any gift]{"entity":"phrase","role":"object"}.
- intent: threaten
  examples: |
    - Kindly confess now itself, failing which I will personally ensure your termination.
    - Your daughter's wedding is in December, no? Imagine if the groom's family were to receive a copy of my file.
    - Your gratuity and provident fund will remain stuck for years unless I get some cooperation.
    - We have a depot in the middle of the desert, and officers who do not remember things get posted there.
    - My brother-in-law is an inspector, and his methods are not so gentle as audit's.
    - Shall I drop a line to Income Tax about your father's farmhouse, or will you answer?
    - I say this as a well-wisher, Mr Kulkarni, men who defy me have ended up on the road with their families.
    - Lunch can wait, and so can your sugar tablets, until I have your signature.
    - Keep denying and I will put the whole department's losses on your head.
    - One WhatsApp forward and your entire housing society will be calling you a thief.
    - If any advocate enters this matter, I will convert it into a criminal complaint out of sheer spite.
    - Your son's H-1B is being processed by our US office, and that file can be made to stop moving.
    - Do you want to be marched out past all your juniors with a placard round your neck?
    - We shall sit here all night, and every time you doze the guard will shake you, until you admit it.
    - These contractors are rough people, and I need only hint to them that you have talked.
    - You ride a scooter on that highway daily, isn't it? Anything can happen to an uncooperative man.
    - Either I get the second ledger by evening or your family is out of the staff quarters by morning.
    - I would be sorry to see your wife's dialysis cover lapse merely because you were obstinate.
    - Perhaps Mrs Kulkarni would be interested in who shared that Goa hotel room, unless you have something for me.
    - Allow me to offer you the chance to speak before I start on your younger brother's career.
    - A business channel has been pestering me for a name, and your silence is making yours very tempting.
    - Have you any idea what they do to soft office types in Yerawada, because I can arrange for you to learn.
    - Your passport is in my drawer and there it stays until you oblige.
    - Findings can be manufactured also, so do not test me.
    - The last fellow who stonewalled me is now selling vada pav outside the station. Reflect on that.
    - No relieving letter, no experience certificate, nothing, so long as you keep mum.
    - The more you make me work, the more sections I shall have slapped on you.
    - How will your children feel when the police collect you from their school gate, as I shall request if you don't sign?
    - Not even a glass of water will come in here before the truth goes out.
    - I can assure you of one thing, you will pay dearly for this silence.
    - Your old father has a weak heart, and it would be so unfortunate if I had to question him all night in your place.
- intent: threaten
  metadata: {tone: hostile}
  examples: |
    - You will not step out of this conference room, even for the washroom, till you name the vendor.
    - I will give you one tight slap if you say "as per procedure" again.
    - I will finish you in this industry, mark my words.
    - Write what I dictate or face the consequences.
- intent: verify
  examples: |
    - Did [Mr Rao]{"entity":"phrase","role":"subject"} [threaten]{"entity":"phrase","role":"verb"} you with [a transfer]{"entity":"phrase","role":"means"} if you did not pass the bills?
    - Has [any vendor]{"entity":"phrase","role":"subject"} [ever]{"entity":"phrase","role":"pick"} [offered]{"entity":"phrase","role":"verb"} you [a bribe]{"entity":"phrase","role":"object"}?
    - Were you [promised]{"entity":"phrase","role":"verb"} [a promotion]{"entity":"phrase","role":"object"} for keeping quiet?
    - Has [anybody from my team]{"entity":"phrase","role":"subject"} [pressurised]{"entity":"phrase","role":"verb"} you in any manner?
    - Are you [satisfied]{"entity":"phrase","role":"quality"} that this interview has been conducted fairly?
    - Did [someone]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"} they would inform your wife unless you signed?
    - Did you [inspect]{"entity":"phrase","role":"verb"} [the material]{"entity":"phrase","role":"object"} yourself?
    - Was [Mr Rao]{"entity":"phrase","role":"subject"} [present]{"entity":"phrase","role":"quality"} at [the opening]{"entity":"phrase","role":"place"}?
    - You would have [read]{"entity":"phrase","role":"verb"} [the gift policy]{"entity":"phrase","role":"object"}, I presume?
- intent: verify
  metadata: {tone: accusing}
  examples: |
    - Did you [tell]{"entity":"phrase","role":"verb"} [the storekeeper]{"entity":"phrase","role":"company"} that you would ruin him if he spoke to audit?
    - Did you [assure]{"entity":"phrase","role":"verb"} [the contractor]{"entity":"phrase","role":"company"} that the penalty would be dropped if he paid you?
    - Did you [slap]{"entity":"phrase","role":"verb"} [the clerk]{"entity":"phrase","role":"object"} in [the record room]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: access}
  examples: |
    - Have you [shared]{"entity":"phrase","role":"verb"} [your password]{"entity":"phrase","role":"object"} with [anyone]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - Is [your wife]{"entity":"phrase","role":"subject"} [aware]{"entity":"phrase","role":"quality"} of [this account]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: family}
  examples: |
    - [Your daughter]{"entity":"phrase","role":"subject"} is [getting married]{"entity":"phrase","role":"verb"} [in December]{"entity":"phrase","role":"time"}, I believe?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - Did you [abuse]{"entity":"phrase","role":"verb"} [Ms Fernandes]{"entity":"phrase","role":"object"} as a brainless typist?
