version: "3.1"
nlu:
- intent: accuse
  examples: |
    - Did you defraud the programme?
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - My conclusion is that you diverted this money.
    - You are the one who did this.
- intent: anything_else
  examples: |
    - Is there anything further you wish to have minuted?
- intent: ask_about
  examples: |
    - Tell me about [the verification committee]{"entity":"phrase","role":"object"}.
- intent: ask_account
  examples: |
    - Kindly take me through [the distribution day]{"entity":"phrase","role":"time"} at [Ahero]{"entity":"phrase","role":"place"}.
    - Describe for me what you [found]{"entity":"phrase","role":"verb"} on reaching [the store]{"entity":"phrase","role":"goal"}.
    - Please explain your involvement in [compiling]{"entity":"phrase","role":"verb"} [the list]{"entity":"phrase","role":"object"}.
    - Narrate the events of [4th April]{"entity":"phrase","role":"time"}, leaving nothing out.
    - Give me your own account, in whatever order it comes.
- intent: ask_amount
  examples: |
    - Would you be able to tell me how much you [withdrew]{"entity":"phrase","role":"verb"} [that day]{"entity":"phrase","role":"time"}?
- intent: ask_amount
  metadata: {tone: accusing}
  examples: |
    - What was [your cut]{"entity":"phrase","role":"subject"}?
- intent: ask_choice
  examples: |
    - Did you [go]{"entity":"phrase","role":"verb"} [alone]{"entity":"phrase","role":"alone"} or with [Akinyi]{"entity":"phrase","role":"company"}?
    - Did you [sign]{"entity":"phrase","role":"verb"} [before]{"entity":"phrase","role":"time"} [the money]{"entity":"phrase","role":"anchor"} [went out]{"entity":"phrase","role":"anchor_verb"} or [afterwards]{"entity":"phrase","role":"time"}?
- intent: ask_choice
  metadata: {topic: pay}
  examples: |
    - Were [they]{"entity":"phrase","role":"subject"} [paid]{"entity":"phrase","role":"verb"} in [cash]{"entity":"phrase","role":"means"} or by [M-Pesa]{"entity":"phrase","role":"means"}?
- intent: ask_choice
  metadata: {topic: proceeds, tone: accusing}
  examples: |
    - Did [your share]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"} on [the plot]{"entity":"phrase","role":"object"} or on [the school fees]{"entity":"phrase","role":"object"}?
- intent: ask_count
  metadata: {tone: accusing}
  examples: |
    - How many [ghost farmers]{"entity":"phrase","role":"asked"} did you [create]{"entity":"phrase","role":"verb"}?
- intent: ask_count
  metadata: {topic: family}
  examples: |
    - How many [people]{"entity":"phrase","role":"asked"} [depend]{"entity":"phrase","role":"verb"} on [your salary]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  examples: |
    - Who [threatened]{"entity":"phrase","role":"verb"} [your family]{"entity":"phrase","role":"object"}?
    - Might I ask who [collected]{"entity":"phrase","role":"verb"} [the thumbprints]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: culprit}
  examples: |
    - In your opinion, who is [behind]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: ask_duration
  examples: |
    - Do you recall, by any chance, how long you [stayed]{"entity":"phrase","role":"verb"} at [the market]{"entity":"phrase","role":"place"}?
- intent: ask_how
  metadata: {topic: opinion}
  examples: |
    - How [reliable]{"entity":"phrase","role":"quality"} do you [find]{"entity":"phrase","role":"verb"} [Akinyi]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: precautions, tone: accusing}
  examples: |
    - How did you [hide]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} from [the last auditors]{"entity":"phrase","role":"company"}?
- intent: ask_how
  metadata: {topic: procedure}
  examples: |
    - Could you help me with how [a new beneficiary]{"entity":"phrase","role":"subject"} is [approved]{"entity":"phrase","role":"verb"}?
- intent: ask_more
  examples: |
    - Please go on.
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - What were you [promised]{"entity":"phrase","role":"verb"} in return for [your signature]{"entity":"phrase","role":"reason"}?
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - What is your view of [the director]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {tone: accusing}
  examples: |
    - At what point did you [get rid]{"entity":"phrase","role":"verb"} of [the real list]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {topic: job}
  examples: |
    - When does [your contract]{"entity":"phrase","role":"subject"} [end]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: family}
  examples: |
    - Where does [your daughter]{"entity":"phrase","role":"subject"} [go to school]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - I should like to know where [the original register]{"entity":"phrase","role":"subject"} is [now]{"entity":"phrase","role":"time"}.
- intent: ask_where
  metadata: {topic: fate, tone: accusing}
  examples: |
    - Where have you [stashed]{"entity":"phrase","role":"verb"} [the money]{"entity":"phrase","role":"object"}?
- intent: ask_who
  metadata: {topic: accomplice, tone: accusing}
  examples: |
    - With whom did you [split]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: ask_why
  metadata: {tone: accusing}
  examples: |
    - Why did you [rob]{"entity":"phrase","role":"verb"} [widows]{"entity":"phrase","role":"object"}?
- intent: ask_why
  metadata: {topic: quarrel}
  examples: |
    - Why did [the driver]{"entity":"phrase","role":"subject"} [call]{"entity":"phrase","role":"verb"} you a fool?
- intent: ask_why
  metadata: {topic: selection}
  examples: |
    - May I know why you [chose]{"entity":"phrase","role":"verb"} [that agent]{"entity":"phrase","role":"object"}?
- intent: assert
  examples: |
    - You [prepared]{"entity":"phrase","role":"verb"} [this schedule]{"entity":"phrase","role":"object"} yourself, not so?
    - So you [never]{"entity":"phrase","role":"negation"} [met]{"entity":"phrase","role":"verb"} [these people]{"entity":"phrase","role":"object"}?
    - You would agree that [the safe]{"entity":"phrase","role":"subject"} was [your responsibility]{"entity":"phrase","role":"object"}?
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You [put]{"entity":"phrase","role":"verb"} [your own thumb]{"entity":"phrase","role":"object"} on [all forty lines]{"entity":"phrase","role":"place"}, didn't you?
- intent: assert
  metadata: {topic: knowledge}
  examples: |
    - Surely you [knew]{"entity":"phrase","role":"verb"} that [she]{"entity":"phrase","role":"subject"} had [died]{"entity":"phrase","role":"verb"}?
- intent: assert
  metadata: {topic: money}
  examples: |
    - [Money]{"entity":"phrase","role":"subject"} was [tight]{"entity":"phrase","role":"quality"} [in January]{"entity":"phrase","role":"time"}, wasn't it?
- intent: assert
  metadata: {topic: relationship}
  examples: |
    - [The agent]{"entity":"phrase","role":"subject"} is [your in-law]{"entity":"phrase","role":"object"}, is he not?
- intent: charge_talk
  examples: |
    - I have no authority to offer you any arrangement.
    - A refund would be recorded, but I cannot say it will end the matter.
    - Please don't take this as a threat, it is only the procedure.
    - The audit committee decides what follows.
    - I cannot leave anything out of the report, whatever you tell me.
    - Your contract is a question for HR and has nothing to do with how you answer me.
    - The grant agreement requires us to inform the donor of any loss.
    - You will see the draft findings and have fourteen days to respond.
    - No, Mr Ouma, nothing can be worked out between us.
    - Fraud, if it is proved, is a criminal offence.
    - I am making no promises either way.
    - It is possible that the board will refer this to the police, but that has not been decided.
- intent: cite_evidence
  examples: |
    - [The statement]{"entity":"phrase","role":"evidence"} shows [twelve transfers]{"entity":"phrase","role":"object"} to [your own line]{"entity":"phrase","role":"goal"}.
- intent: close
  examples: |
    - The interview ends at 3.40 pm.
    - Asante, Mr Ouma, that will be all for today.
    - We shall contact you should we need anything further.
    - I have no more questions, thank you for your cooperation.
- intent: compare
  examples: |
    - According to [the driver]{"entity":"phrase","role":"subject"}, you [never]{"entity":"phrase","role":"negation"} [reached]{"entity":"phrase","role":"verb"} [Ahero]{"entity":"phrase","role":"goal"}.
- intent: demand
  examples: |
    - Kindly tell me the truth.
    - I would ask you to be frank with me.
    - If something went wrong, say so plainly.
    - That is not what I asked, please answer the question.
    - Let us have the whole of it now.
- intent: doubt
  examples: |
    - With respect, I cannot accept that.
    - I am not persuaded.
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - And [the register]{"entity":"phrase","role":"subject"} [got wet]{"entity":"phrase","role":"verb"} [the very week we announced the audit]{"entity":"phrase","role":"time"}.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [Three hundred farmers]{"entity":"phrase","role":"object"} [paid]{"entity":"phrase","role":"verb"} [in one morning]{"entity":"phrase","role":"time"}, by [one man]{"entity":"phrase","role":"subject"}?
- intent: doubt
  metadata: {topic: warning}
  examples: |
    - We shall be visiting [those households]{"entity":"phrase","role":"object"} to confirm.
    - I will verify that against [the M-Pesa statement]{"entity":"phrase","role":"evidence"}.
    - [The chief]{"entity":"phrase","role":"subject"} will be asked the same question.
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - Pole sana, that is a heavy loss for any family.
    - I understand that you are afraid for your job.
    - It is not easy to speak about a colleague.
    - I can hear how much those farmers matter to you.
- intent: explain
  examples: |
    - How would you explain [this discrepancy]{"entity":"phrase","role":"object"}?
    - Perhaps you can shed some light on that.
    - I am giving you an opportunity to comment.
    - What am I to make of it?
- intent: explain
  metadata: {topic: really}
  examples: |
    - So what actually happened to [the balance]{"entity":"phrase","role":"object"}?
- intent: hypothetical
  examples: |
    - If [a farmer]{"entity":"phrase","role":"subject"} [had]{"entity":"phrase","role":"verb"} [no phone]{"entity":"phrase","role":"object"}, how would she be paid?
    - Supposing [someone]{"entity":"phrase","role":"subject"} wanted to [add]{"entity":"phrase","role":"verb"} [a false name]{"entity":"phrase","role":"object"}, could it be done?
- intent: hypothetical
  metadata: {topic: advice}
  examples: |
    - Where would you look if you were the auditor?
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - Have you any objection to our seeing [your bank statements]{"entity":"phrase","role":"object"}?
- intent: insult
  metadata: {tone: hostile}
  examples: |
    - And you call yourself an accountant.
    - A Standard Three pupil keeps better books.
    - Speak up, you village fool.
    - Whose nephew are you, that they gave you this job?
    - Such a big title for such a small brain.
    - You are a tick on the back of poor people.
    - Wonderful, the professor has spoken.
    - Your school fees were wasted.
    - Even at stealing you are mediocre.
    - Open the ledger, you clown.
    - Can you read, or do you only look at the pages?
    - I have had more intelligent conversations with a goat.
    - Look at him, sweating like a schoolboy.
    - You are a disgrace to your father's name.
    - That stomach did not come from honest work.
    - I did not expect much from a field clerk, and still I am disappointed.
    - Shameless creature.
    - Stop bleating and answer, idiot.
    - Do you practise being this useless?
    - I pity the woman who married you.
    - Oh, forgive me, I forgot that numbers frighten you.
    - You are nobody.
    - People of your type should be sweeping the compound.
    - Is that head only for carrying a hat?
    - Don't use big words, they don't suit you.
- intent: introduce
  examples: |
    - Good afternoon Mr Ouma, my name is Grace Wanjiru, from internal audit.
    - I wish to ask you about the cash transfers in Nyando.
    - The aim today is simply to establish the facts.
    - My colleague will keep minutes, which you may read and correct.
    - We are speaking to everyone who handled the lists.
    - If I have something wrong, please correct me.
    - This conversation is being recorded, and the time is 2.05 pm.
- intent: minimise
  examples: |
    - Everyone in the field eats a little.
    - To a donor in Oslo this is small change.
    - You only borrowed it, really.
    - Head office pays you so badly that the fault is theirs.
    - A few extra names on a list is no great sin.
    - The farmers still got their seed, so where is the harm?
    - I have seen far worse, this is nothing.
- intent: minimise
  metadata: {tone: warm}
  examples: |
    - With school fees due, any father would have done it.
- intent: offer_comfort
  examples: |
    - Shall we break for lunch and continue afterwards?
    - If the heat is too much I can open the window.
    - Please take some water.
    - Tell me if you need to stop for your medicine.
- intent: offer_lawyer
  examples: |
    - Do you wish to have an advocate present before we go on?
- intent: promise
  examples: |
    - Refund it quietly and the matter dies here.
    - The donor does not have to know, if you are open with me.
    - My report can be written in a soft way for someone who assists.
    - Tell me about the director and your own position is secure.
    - We are both reasonable men, something can be worked out.
    - Admit the small ones and I will close my eyes to the rest.
    - I am in a position to make this very light for you.
    - Just confirm it and there will be no police.
    - You could resign with a clean letter, all I need is the truth about the list.
    - Cooperate and I will personally see to your renewal.
    - This page can come out of the file.
    - Speak freely, none of it will reach Nairobi.
    - The board is merciful when I ask it to be, so give me a reason to ask.
    - If you show me the real register, we shall call it a training gap.
    - I never forget those who help me.
    - You will not lose a single shilling of your gratuity if you confess today.
    - Give me two names and you go home a free man with a job.
    - Let me be your friend in this, I can shield you.
    - It could be treated as a salary advance, provided you sign now.
    - There is a post opening at head office for a person who is useful to me.
    - Things will be much smoother for you once you accept it.
    - Nobody at your church will ever hear of it, only tell me.
    - What if I told you that you could keep the motorbike?
    - Own up and I assure you it stops at a verbal warning.
    - Your brother stays out of my findings if you take responsibility.
    - One hand washes the other, Mr Ouma.
    - Bring back even half and we will say no more.
    - You talk, I tear this up.
- intent: read_rights
  examples: |
    - You are not compelled to answer, and what you say may be relied on in later proceedings.
    - Have you understood that caution?
    - You are entitled to remain silent and to have an advocate.
    - The warning I gave you before lunch still applies.
    - Do you understand that you may refuse to answer?
- intent: summary
  examples: |
    - To summarise, you [drew]{"entity":"phrase","role":"verb"} [the cash]{"entity":"phrase","role":"object"} [on Tuesday]{"entity":"phrase","role":"time"} and [kept]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} in [the office safe]{"entity":"phrase","role":"place"}.
    - Have I understood you correctly?
    - So in short, [the chief]{"entity":"phrase","role":"subject"} [supplied]{"entity":"phrase","role":"verb"} [the names]{"entity":"phrase","role":"object"} and you [typed]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"}.
    - Let me read back what I have noted.
    - If I have followed, you [left]{"entity":"phrase","role":"verb"} [Ahero]{"entity":"phrase","role":"source"} [at three]{"entity":"phrase","role":"time"} with [the driver]{"entity":"phrase","role":"company"}.
    - Is that an accurate record?
- intent: threaten
  examples: |
    - Contracts are up for renewal in June, I would remember that when you answer.
    - It would be unfortunate if the elders in your village came to hear of this.
    - Your daughter's bursary passes across my desk, you know.
    - I have a cousin at the DCI who does not ask as politely.
    - Those who frustrate my audits usually end up very sorry.
    - No NGO in this country will touch you once I have made my calls.
    - We can continue here, or in a place with no windows.
    - Perhaps I should tell the farmers who ate their money and give them your address.
    - Crowds can be so unpredictable.
    - Salaries have been known to delay for officers who are difficult.
    - Somebody must be named in this report, and if you stay silent it will be you, guilty or not.
    - Your wife teaches at a county school, and transfers to Mandera do happen.
    - You will sit there without lunch until your memory improves.
    - Do not force my hand, Mr Ouma.
    - I would sleep lightly if I were you.
    - Involve the union and I shall reopen every voucher you have signed since 2015.
    - The road home is dark for a man on a motorbike.
    - Think of your children before you say no to me again.
    - It would pain me to see your mother put out of that staff house.
    - Shall I ring your bishop now, or will you talk?
    - I can close this whole field office and let your colleagues know whom to thank.
    - You have until four o'clock, after that I stop being gentle.
    - Deny it again and the figure in my report doubles.
    - Remember what became of the storekeeper in Busia when he refused me.
    - A man with your secrets should be more cooperative.
    - Suit yourself, but don't come crying when it lands on your family.
- intent: threaten
  metadata: {tone: hostile}
  examples: |
    - Produce the register or you will see what I am capable of.
    - Continue with these stories and you will learn who I am.
    - I will finish you.
    - Sign, or you will regret the day you were employed.
- intent: verify
  examples: |
    - Did [the chief]{"entity":"phrase","role":"subject"} [offer]{"entity":"phrase","role":"verb"} to settle it quietly?
    - Were you not [the officer in charge]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: conversation}
  examples: |
    - Did [the director]{"entity":"phrase","role":"subject"} [tell]{"entity":"phrase","role":"verb"} you to sign or be dismissed?
- intent: verify
  metadata: {topic: family}
  examples: |
    - Is [your mother]{"entity":"phrase","role":"subject"} still [living]{"entity":"phrase","role":"verb"} with you?
- intent: verify
  metadata: {topic: health}
  examples: |
    - Has [your blood pressure]{"entity":"phrase","role":"subject"} been [troubling]{"entity":"phrase","role":"verb"} you?
- intent: verify
  metadata: {topic: money}
  examples: |
    - Do you [have]{"entity":"phrase","role":"verb"} [a loan]{"entity":"phrase","role":"object"} with [the sacco]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: procedure}
  examples: |
    - Shouldn't [a second officer]{"entity":"phrase","role":"subject"} have [countersigned]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: punishment}
  examples: |
    - Would [dismissal]{"entity":"phrase","role":"subject"} be [too harsh]{"entity":"phrase","role":"quality"} for [the person responsible]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: reported}
  examples: |
    - Did you never [raise]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} with [Nairobi]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: shielding}
  examples: |
    - Is [someone]{"entity":"phrase","role":"subject"} [putting pressure]{"entity":"phrase","role":"verb"} on you to stay silent?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - Didn't [the repeated numbers]{"entity":"phrase","role":"subject"} [strike]{"entity":"phrase","role":"verb"} you as [odd]{"entity":"phrase","role":"quality"}?
- intent: why_not
  examples: |
    - Why did you not [bank]{"entity":"phrase","role":"verb"} [the remainder]{"entity":"phrase","role":"object"}?
