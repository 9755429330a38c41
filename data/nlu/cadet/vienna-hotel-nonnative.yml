version: "3.1"
nlu:
- intent: accuse
  examples: |
    - Are you the person who stole it?
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - I think that you have taken the watch.
    - For me it is clear, it was you.
- intent: anything_else
  examples: |
    - You want to add still something?
- intent: ask_about
  examples: |
    - Tell me something about [the night porter]{"entity":"phrase","role":"object"}.
- intent: ask_account
  examples: |
    - Tell me please all from [Sunday morning]{"entity":"phrase","role":"time"}.
    - Describe what you have [seen]{"entity":"phrase","role":"verb"} in [room 412]{"entity":"phrase","role":"place"}.
    - Explain me your work on [the fourth floor]{"entity":"phrase","role":"place"} [this day]{"entity":"phrase","role":"time"}, step for step.
    - Begin from [the start of shift]{"entity":"phrase","role":"time"}, I do not interrupt.
    - Please tell with own words how it was.
- intent: ask_amount
  metadata: {topic: money}
  examples: |
    - How much you [send]{"entity":"phrase","role":"verb"} to [your family]{"entity":"phrase","role":"company"} [every month]{"entity":"phrase","role":"time"}?
- intent: ask_choice
  examples: |
    - [The door]{"entity":"phrase","role":"subject"} was [open]{"entity":"phrase","role":"quality"} or [closed]{"entity":"phrase","role":"quality"}?
    - It was [before]{"entity":"phrase","role":"time"} you [made]{"entity":"phrase","role":"anchor_verb"} [the bed]{"entity":"phrase","role":"anchor"} or [after]{"entity":"phrase","role":"time"}?
- intent: ask_choice
  metadata: {topic: fate, tone: accusing}
  examples: |
    - You have [sold]{"entity":"phrase","role":"verb"} [the watch]{"entity":"phrase","role":"object"} or still [hide]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  metadata: {topic: route}
  examples: |
    - You [went]{"entity":"phrase","role":"verb"} with [the lift]{"entity":"phrase","role":"means"} or over [the stairs]{"entity":"phrase","role":"means"}?
- intent: ask_doer
  metadata: {topic: culprit}
  examples: |
    - After your opinion, who [did]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: family}
  examples: |
    - Who [stays]{"entity":"phrase","role":"verb"} with [your son]{"entity":"phrase","role":"company"} [in the nights]{"entity":"phrase","role":"time"}?
- intent: ask_doer
  metadata: {topic: sight}
  examples: |
    - May I ask who was [standing]{"entity":"phrase","role":"verb"} in [the corridor]{"entity":"phrase","role":"place"}?
- intent: ask_duration
  metadata: {tone: accusing}
  examples: |
    - Since how long you are [robbing]{"entity":"phrase","role":"verb"} [the rooms]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {tone: accusing}
  examples: |
    - How you [smuggled]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} out from [the house]{"entity":"phrase","role":"source"}?
- intent: ask_how
  metadata: {topic: opinion}
  examples: |
    - How you [find]{"entity":"phrase","role":"verb"} [the housekeeper]{"entity":"phrase","role":"object"} as chief?
- intent: ask_how
  metadata: {topic: procedure}
  examples: |
    - Perhaps you can say how [found things]{"entity":"phrase","role":"subject"} are [registered]{"entity":"phrase","role":"verb"}?
- intent: ask_more
  examples: |
    - And further?
- intent: ask_until
  metadata: {topic: job}
  examples: |
    - Until when [runs]{"entity":"phrase","role":"verb"} [your contract]{"entity":"phrase","role":"subject"}?
- intent: ask_what
  metadata: {tone: accusing}
  examples: |
    - What [else]{"entity":"phrase","role":"excluded"} have you [taken]{"entity":"phrase","role":"verb"} from [our guests]{"entity":"phrase","role":"source"}?
- intent: ask_what
  metadata: {topic: carrying}
  examples: |
    - If I may ask, what you [had]{"entity":"phrase","role":"verb"} in [the bag]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - What has [the housekeeper]{"entity":"phrase","role":"subject"} [promised]{"entity":"phrase","role":"verb"} to you?
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - What you think about [Milena]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: punishment}
  examples: |
    - Which [punishment]{"entity":"phrase","role":"asked"} is [right]{"entity":"phrase","role":"quality"} for [such person]{"entity":"phrase","role":"company"}?
- intent: ask_when
  examples: |
    - When has [he]{"entity":"phrase","role":"subject"} [threatened]{"entity":"phrase","role":"verb"} you [first time]{"entity":"phrase","role":"pick"}?
    - Could you kindly say me when you have [left]{"entity":"phrase","role":"verb"} [the room]{"entity":"phrase","role":"source"}?
- intent: ask_where
  metadata: {topic: fate, tone: accusing}
  examples: |
    - Where you have [hidden]{"entity":"phrase","role":"verb"} [the watch]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {topic: habit}
  examples: |
    - I would be interested where you normally [keep]{"entity":"phrase","role":"verb"} [the master card]{"entity":"phrase","role":"object"}.
- intent: ask_who
  metadata: {tone: accusing}
  examples: |
    - To whom you [passed]{"entity":"phrase","role":"verb"} [the loot]{"entity":"phrase","role":"object"}?
- intent: ask_why
  examples: |
    - Is it possible to tell me why you [returned]{"entity":"phrase","role":"verb"} [at noon]{"entity":"phrase","role":"time"}?
- intent: ask_why
  metadata: {tone: accusing}
  examples: |
    - Why you have [stolen]{"entity":"phrase","role":"verb"} from [a guest]{"entity":"phrase","role":"source"}?
- intent: ask_why
  metadata: {topic: selection, tone: accusing}
  examples: |
    - Why you [picked]{"entity":"phrase","role":"verb"} exactly [this guest]{"entity":"phrase","role":"object"} for robbing?
- intent: assert
  examples: |
    - You were [alone]{"entity":"phrase","role":"alone"} in [the room]{"entity":"phrase","role":"place"}, or?
    - And you [told]{"entity":"phrase","role":"verb"} [nothing]{"entity":"phrase","role":"object"} to [the housekeeper]{"entity":"phrase","role":"company"}, correct?
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You have [hidden]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} in [the dirty towels]{"entity":"phrase","role":"place"}, isn't it?
- intent: assert
  metadata: {topic: access}
  examples: |
    - [Your card]{"entity":"phrase","role":"subject"} [opens]{"entity":"phrase","role":"verb"} [all rooms]{"entity":"phrase","role":"object"}, not true?
- intent: assert
  metadata: {topic: feeling}
  examples: |
    - So you were [angry]{"entity":"phrase","role":"quality"} on [the guest]{"entity":"phrase","role":"company"}?
- intent: assert
  metadata: {topic: knowledge}
  examples: |
    - But surely you [knew]{"entity":"phrase","role":"verb"} that [it]{"entity":"phrase","role":"subject"} is [expensive]{"entity":"phrase","role":"quality"}?
- intent: assert
  metadata: {topic: sight}
  examples: |
    - You have [seen]{"entity":"phrase","role":"verb"} [the watch]{"entity":"phrase","role":"object"} on [the table]{"entity":"phrase","role":"place"}, yes?
- intent: charge_talk
  examples: |
    - I cannot promise you that you keep the job.
    - A deal I do not make, it is not allowed for me.
    - This is no threat, Mrs Pop.
    - What happens after, decides the director together with personnel office.
    - Also when the watch comes back, I must write my report.
    - The guest has the right to go to police, on this I have no influence.
    - About your permit I decide nothing, and it is not topic today.
    - You receive a letter with the result until next Friday.
    - I can not say that it stays under us.
    - According the law, theft can be punished with fine or prison.
    - You get no advantage from me for confessing and no disadvantage for silence.
    - Until now nothing is decided.
- intent: cite_evidence
  examples: |
    - [The lock protocol]{"entity":"phrase","role":"evidence"} shows [your card]{"entity":"phrase","role":"object"} [at 12.07]{"entity":"phrase","role":"time"}.
- intent: close
  examples: |
    - We finish the interview at 16.30 o'clock.
    - Thank you for coming, for today it is all.
    - I contact you when I need something more.
    - I stop now the recording, it is quarter past five.
- intent: demand
  examples: |
    - Please say me the truth.
    - I ask you only to be honest.
    - When you know something, now is the moment to tell.
    - Give please a clear answer.
- intent: doubt
  examples: |
    - This I do not believe you.
    - Sorry, but so it cannot be.
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - And exactly [on this day]{"entity":"phrase","role":"time"} you [lose]{"entity":"phrase","role":"verb"} [your card]{"entity":"phrase","role":"object"}.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [Fifty minutes]{"entity":"phrase","role":"length"} for [one bathroom]{"entity":"phrase","role":"object"}?
- intent: doubt
  metadata: {topic: warning}
  examples: |
    - We will control this in [the lock protocol]{"entity":"phrase","role":"evidence"}.
    - I must ask also [your sister]{"entity":"phrase","role":"company"} if it is so.
    - This can be checked, and I will check it.
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - I understand that you have fear for your place.
    - Alone with a child in foreign country, this is hard.
    - You must not be ashamed for crying.
    - I am sorry that the guest spoke so with you.
- intent: explain
  examples: |
    - How you explain this?
    - Please help me to understand it.
    - Maybe there is simple explanation, I listen.
    - What do you say to that?
- intent: explain
  metadata: {topic: liar}
  examples: |
    - Then [Milena]{"entity":"phrase","role":"subject"} is [lying]{"entity":"phrase","role":"verb"}?
- intent: hypothetical
  examples: |
    - If you [find]{"entity":"phrase","role":"verb"} [money]{"entity":"phrase","role":"object"} under [a bed]{"entity":"phrase","role":"place"}, what you would do?
    - When [a colleague]{"entity":"phrase","role":"subject"} would [steal]{"entity":"phrase","role":"verb"}, you would tell it?
- intent: hypothetical
  metadata: {topic: advice}
  examples: |
    - What would you do on my place?
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - You are agreed that we open [your locker]{"entity":"phrase","role":"object"}?
- intent: hypothetical
  metadata: {topic: counterfactual}
  examples: |
    - And if [the guest]{"entity":"phrase","role":"subject"} had [come back]{"entity":"phrase","role":"verb"} in this moment?
- intent: insult
  metadata: {tone: hostile}
  examples: |
    - For cleaning one needs no brain, I see it.
    - Speak, stupid goose.
    - Five years here and you talk still like a baby.
    - Bravo, what a big actress.
    - You are only a mop with legs.
    - From people like you I expect nothing else.
    - Was there a school in your village, or only cows?
    - Even for lying you are too dumb.
    - Look at me when I talk, little rat.
    - Poor child, with such a mother.
    - My coffee machine is more intelligent.
    - Oh, the princess is offended.
    - You are a zero.
    - Must I make a drawing so that also you understand?
    - Stop the crying, it makes you even more ugly.
    - Lazy and cheeky, nice combination.
    - Such a watch you could not even read.
    - Empty the pockets, you parasite.
    - It is disgusting to sit in one room with you.
    - Congratulations, the most silly answer of the year.
    - In your head is only dust.
    - You are shame for the whole house.
    - Ridiculous person.
    - Yes yes, madame professor of the toilets.
    - Who has hired such a donkey?
- intent: introduce
  examples: |
    - Good day Mrs Pop, I am Farid Rahimi from the hotel security.
    - I would like to speak with you about a watch which is missing from room 412.
    - My task is only to clear up what has happened.
    - This apparatus records our talk.
    - When you do not understand a word, please say it directly.
    - Mrs Huber sits with us for the protocol.
    - First you tell, then I ask some questions, so is the plan.
- intent: minimise
  examples: |
    - This guest has ten watches, he does not feel it.
    - It is not a drama, only small thing.
    - Who lets the safe open is himself guilty.
    - It was more like a tip, one can say.
    - In hotels all are doing this sometimes.
    - Nobody is dead from it.
- intent: minimise
  metadata: {tone: warm}
  examples: |
    - Every mother takes when the child needs.
    - One weak moment, this is only human.
- intent: offer_comfort
  examples: |
    - You would like a glass water?
    - If you are tired we make a pause.
    - Do you need to call somebody for picking up your son?
    - Take please the other chair, it is more comfortable.
- intent: offer_lawyer
  examples: |
    - You wish that a lawyer comes before we continue?
- intent: promise
  examples: |
    - Put the watch on my table and we never spoke.
    - When you say it now, it goes much more easy for you.
    - I can help you, but first you must help me.
    - The director must not know about it, if you are honest to me.
    - You keep the job and the room, only say yes.
    - Give back the money and the story is finished.
    - No police, I give you my word, just tell.
    - We can write that it was found behind the bed, you understand me?
    - For a name I make you a fixed contract.
    - It stays under us.
    - I speak good for you by the management if you confess.
    - Who is cooperating with me, for him I find always a solution.
    - Sign here and in ten minutes you are by your son.
    - With the permit I could do something, when you are reasonable.
    - Nothing bad happens to you if you admit, sure.
    - I close one eye, but I need the truth.
    - The guest makes no complaint if you say sorry, I arrange this.
    - Your sister can stay, in exchange you tell me everything.
    - Maybe there is even small reward for you in it.
    - I delete the video after you explain me how you did.
    - You can go with best reference and nobody knows why, only admit it.
    - Be clever now and I protect you.
    - Would it help your memory if I forget the other two rooms?
    - We take it slowly from the salary and finish, no report.
    - From my side there is no punishment when you tell it today.
    - You give me something, I give you something.
    - I have possibility to make this very small.
    - Confess, and tomorrow is normal working day like always.
- intent: read_rights
  examples: |
    - You are not obligated to say something.
    - What you say can be later used as proof, also against you.
    - You have understood this?
    - You have right to be silent and right for a lawyer.
    - Shall I repeat your rights in Romanian?
- intent: summary
  examples: |
    - So I summarise, you have [entered]{"entity":"phrase","role":"verb"} [at ten]{"entity":"phrase","role":"time"} and [the safe]{"entity":"phrase","role":"subject"} was [closed]{"entity":"phrase","role":"quality"}.
    - I have understood it right?
    - In short words, you [gave]{"entity":"phrase","role":"verb"} [your card]{"entity":"phrase","role":"object"} to [Milena]{"entity":"phrase","role":"company"} and [went]{"entity":"phrase","role":"verb"} to [the canteen]{"entity":"phrase","role":"goal"}.
    - I repeat now what you told, and you correct me.
    - All together then, you were [two times]{"entity":"phrase","role":"number"} in [the room]{"entity":"phrase","role":"place"} and [saw]{"entity":"phrase","role":"verb"} [no watch]{"entity":"phrase","role":"object"}.
    - Is my summary so correct?
- intent: threaten
  examples: |
    - Your work permit is depending from this hotel, do not forget it.
    - It would be pity if your family in Cluj hears what you are doing here.
    - The staff room where you sleep, I can take it away already tonight.
    - Winter is cold for a person without address.
    - I know all security chiefs in this city and we are talking much together.
    - Maybe your sister in the laundry also loses her place, who knows.
    - My colleague outside is not so patient like me, shall I call him?
    - This door stays closed until you are signing.
    - Your passport is in my safe and there it can stay long time.
    - Who does not speak with me, gets big problems.
    - If you go to the works council, it becomes only worse for you.
    - I can say to police that I saw it myself, and whom will they believe?
    - Think good, you have a small child.
    - In the cellar nobody hears nothing.
    - The salary of December can easily be forgotten when people are stubborn.
    - You want that I tell your husband about the night porter?
    - One telephone from me and you sit in the bus to home.
    - Either the truth now, or from tomorrow only toilets and night shifts.
    - The girl before you was also silent, ask where she is now.
    - It is your decision, but it will hurt.
    - Better for your health that you remember quickly.
    - I put your photo in the canteen with the word thief, unless you talk.
    - Until now I was friendly, this can change.
    - Would be sad when the youth office learns that the boy is alone in the nights.
    - Without confession I write you such a reference that nobody takes you.
    - We will see how brave you are after some hours without water.
- intent: threaten
  metadata: {tone: hostile}
  examples: |
    - Say where is the watch or you will be very sorry.
    - Lie me one more time and you see what comes.
    - I make your life to hell.
    - Do not play with me, you will lose everything.
- intent: verify
  examples: |
    - Has [somebody]{"entity":"phrase","role":"subject"} [made you fear]{"entity":"phrase","role":"verb"} with [the permit]{"entity":"phrase","role":"means"}?
    - Have you not [finished]{"entity":"phrase","role":"verb"} already [at two]{"entity":"phrase","role":"time"}?
    - Were you not [before]{"entity":"phrase","role":"time"} on [the third floor]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - [Knows]{"entity":"phrase","role":"verb"} [your sister]{"entity":"phrase","role":"subject"} about [this problem]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: conversation}
  examples: |
    - Did [the night porter]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"} that he protects you if you are silent?
- intent: verify
  metadata: {topic: family}
  examples: |
    - Is [your husband]{"entity":"phrase","role":"subject"} also [living]{"entity":"phrase","role":"verb"} in [Vienna]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: health}
  examples: |
    - Are you [taking]{"entity":"phrase","role":"verb"} [some medicaments]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: money}
  examples: |
    - Do you [have]{"entity":"phrase","role":"verb"} [debts]{"entity":"phrase","role":"object"} by [the bank]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: procedure}
  examples: |
    - Is it not [forbidden]{"entity":"phrase","role":"quality"} to [lend]{"entity":"phrase","role":"verb"} [the card]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - Has [the guest]{"entity":"phrase","role":"subject"} [insulted]{"entity":"phrase","role":"verb"} you?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - Didn't you [see]{"entity":"phrase","role":"verb"} that [the safe]{"entity":"phrase","role":"subject"} is [open]{"entity":"phrase","role":"quality"}?
- intent: which_is_it
  examples: |
    - First you said [canteen]{"entity":"phrase","role":"place"}, now you say [laundry]{"entity":"phrase","role":"place"}, what is true?
- intent: why_not
  examples: |
    - Why you did not [call]{"entity":"phrase","role":"verb"} [the reception]{"entity":"phrase","role":"company"}?
