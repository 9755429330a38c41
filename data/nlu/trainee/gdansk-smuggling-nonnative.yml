version: "3.1"
nlu:
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - You smuggled these cigarettes, I am convinced.
    - According to me you are the organiser.
- intent: anything_else
  examples: |
    - You want still something to add?
    - Is something important about what I did not ask?
    - Before we finish, you have some remarks to protocol?
- intent: apologise
  examples: |
    - Sorry, my English is terrible, I speak like a cow.
    - Pardon, stupid me, I mixed the dates.
- intent: ask_about
  examples: |
    - Tell me something about [your dispatcher]{"entity":"phrase","role":"object"}.
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - How looked [the man with forklift]{"entity":"phrase","role":"subject"}, describe him.
- intent: ask_account
  examples: |
    - Please tell me whole [the journey]{"entity":"phrase","role":"object"} from beginning, with own words.
    - Describe me how was going [the loading]{"entity":"phrase","role":"subject"}.
    - Lead me through [the Wednesday]{"entity":"phrase","role":"time"} step after step.
    - Explain please all what happened on [the parking]{"entity":"phrase","role":"place"}, also small things.
    - Return in thoughts to [this morning]{"entity":"phrase","role":"time"} and tell what you remember.
- intent: ask_amount
  examples: |
    - How much [they]{"entity":"phrase","role":"subject"} [promised]{"entity":"phrase","role":"verb"} you for keeping mouth closed?
- intent: ask_amount
  metadata: {topic: total, tone: accusing}
  examples: |
    - How much you [earned]{"entity":"phrase","role":"verb"} together on [all these illegal trips]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  examples: |
    - [The order]{"entity":"phrase","role":"subject"} [came]{"entity":"phrase","role":"verb"} by [telephone]{"entity":"phrase","role":"means"} or by [mail]{"entity":"phrase","role":"means"}?
    - You [slept]{"entity":"phrase","role":"verb"} in [the cabin]{"entity":"phrase","role":"place"} or in [motel]{"entity":"phrase","role":"place"}?
    - [They]{"entity":"phrase","role":"subject"} were [two]{"entity":"phrase","role":"number"} or [three]{"entity":"phrase","role":"number"}?
- intent: ask_count
  examples: |
    - How many [times]{"entity":"phrase","role":"asked"} you [drove]{"entity":"phrase","role":"verb"} [this route]{"entity":"phrase","role":"object"} [in this year]{"entity":"phrase","role":"time"}?
- intent: ask_count
  metadata: {topic: family}
  examples: |
    - How many [children]{"entity":"phrase","role":"asked"} you [have]{"entity":"phrase","role":"verb"}?
- intent: ask_doer
  examples: |
    - Who [told]{"entity":"phrase","role":"verb"} you that you lose the job if you refuse?
    - You remember maybe who [put]{"entity":"phrase","role":"verb"} [the seal]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: health}
  examples: |
    - Who [broke]{"entity":"phrase","role":"verb"} you [this tooth]{"entity":"phrase","role":"object"}?
- intent: ask_doing
  examples: |
    - What you were doing [between midnight and three]{"entity":"phrase","role":"time"}?
- intent: ask_duration
  examples: |
    - How long time [the trailer]{"entity":"phrase","role":"subject"} [stood]{"entity":"phrase","role":"verb"} without you?
- intent: ask_duration
  metadata: {tone: accusing}
  examples: |
    - Since how long you [smuggle]{"entity":"phrase","role":"verb"} for [them]{"entity":"phrase","role":"company"}?
- intent: ask_how
  metadata: {tone: accusing}
  examples: |
    - In which way you [falsified]{"entity":"phrase","role":"verb"} [the seal]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: procedure}
  examples: |
    - How normally [goes]{"entity":"phrase","role":"verb"} [the weighing]{"entity":"phrase","role":"subject"} in [your firm]{"entity":"phrase","role":"place"}?
- intent: ask_more
  examples: |
    - Continue, please.
    - You can develop more about [this stop]{"entity":"phrase","role":"object"}?
- intent: ask_what
  examples: |
    - What was [written]{"entity":"phrase","role":"verb"} in [the freight letter]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - With which words [he]{"entity":"phrase","role":"subject"} [threatened]{"entity":"phrase","role":"verb"} you?
- intent: ask_what
  metadata: {topic: shielding}
  examples: |
    - What you are afraid [they]{"entity":"phrase","role":"subject"} [do]{"entity":"phrase","role":"verb"} to [your wife]{"entity":"phrase","role":"object"}?
- intent: ask_when
  examples: |
    - When [this man]{"entity":"phrase","role":"subject"} [showed]{"entity":"phrase","role":"verb"} you [the pistol]{"entity":"phrase","role":"object"}?
    - Could you say me at which hour you [crossed]{"entity":"phrase","role":"verb"} [the border]{"entity":"phrase","role":"object"}?
- intent: ask_where
  examples: |
    - Can I know where you [made]{"entity":"phrase","role":"verb"} [the pause]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - From where you [have]{"entity":"phrase","role":"verb"} [this second telephone]{"entity":"phrase","role":"object"}?
- intent: ask_who
  examples: |
    - Be so kind and tell with who you [spoke]{"entity":"phrase","role":"verb"} on [the parking]{"entity":"phrase","role":"place"}.
- intent: ask_who
  metadata: {tone: accusing}
  examples: |
    - To who you should [deliver]{"entity":"phrase","role":"verb"} [the contraband]{"entity":"phrase","role":"object"}?
- intent: ask_why
  examples: |
    - I would like to ask why you [left]{"entity":"phrase","role":"verb"} [the highway]{"entity":"phrase","role":"source"} near [Elblag]{"entity":"phrase","role":"place"}.
- intent: ask_why
  metadata: {tone: accusing}
  examples: |
    - For why you [hit]{"entity":"phrase","role":"verb"} [the guard]{"entity":"phrase","role":"object"} with [the wheel key]{"entity":"phrase","role":"means"}?
- intent: ask_why
  metadata: {topic: selection, tone: accusing}
  examples: |
    - Why you [chose]{"entity":"phrase","role":"verb"} just [our port]{"entity":"phrase","role":"object"} for your smuggling?
- intent: assert
  examples: |
    - You were [present]{"entity":"phrase","role":"quality"} at [the loading]{"entity":"phrase","role":"place"}, isn't it?
    - For sure you [noticed]{"entity":"phrase","role":"verb"} [the new floor]{"entity":"phrase","role":"object"}, no?
    - You [stopped]{"entity":"phrase","role":"verb"} [forty minutes]{"entity":"phrase","role":"length"} by [one barn]{"entity":"phrase","role":"place"}.
    - [Your truck]{"entity":"phrase","role":"subject"} was [too heavy]{"entity":"phrase","role":"quality"} by eight hundred kilo.
- intent: assert
  metadata: {topic: knowledge}
  examples: |
    - In my opinion you [knew]{"entity":"phrase","role":"verb"} about [the double wall]{"entity":"phrase","role":"object"}.
- intent: charge_talk
  examples: |
    - I cannot make with you any deal, law does not permit.
    - I promise nothing, I want that this is clear.
    - This is not threat, I only inform how is the procedure.
    - After interview the file goes to prosecutor and he takes decision.
    - About residence card decides other office, I have no influence.
    - If you go home today, it does not depend from what you confess.
    - For silence there is no extra punishment.
    - We can keep you maximum forty-eight hours, then must decide the court.
    - No, I will not speak with judge for you.
    - All goes to protocol, private talking does not exist here.
    - Law foresees for this offence fine or prison, but it is court who says.
    - The goods will be confiscated and you receive a receipt.
    - Money for information I don't pay and I don't take.
    - It is possible that will be accusation, I don't know yet.
    - Next we make expertise of the seals and then you get letter.
- intent: cite_evidence
  examples: |
    - In [your telephone]{"entity":"phrase","role":"evidence"} is message "drive or we burn your house".
    - On [the recording]{"entity":"phrase","role":"evidence"} you say "open the gate, idiot, or I kill you".
    - [This letter from the cabin]{"entity":"phrase","role":"evidence"} says "be silent and family gets ten thousand".
    - [Camera]{"entity":"phrase","role":"evidence"} shows how you [push]{"entity":"phrase","role":"verb"} [the guard]{"entity":"phrase","role":"object"} on [the ground]{"entity":"phrase","role":"goal"}.
- intent: close
  examples: |
    - It is hour 14:35, I finish the hearing, thank you.
    - From my side this is all, thanks for your time.
    - We are ending at quarter to nine, I switch off the recorder.
- intent: compare
  examples: |
    - [Second driver]{"entity":"phrase","role":"subject"} tells that you [helped]{"entity":"phrase","role":"verb"} with [the loading]{"entity":"phrase","role":"object"}.
- intent: demand
  examples: |
    - Please answer on the question.
- intent: doubt
  examples: |
    - Excuse me, but I don't believe in this.
    - This what you say cannot be truth.
    - I think you are not saying me the truth about [the seal]{"entity":"phrase","role":"object"}.
- intent: doubt
  metadata: {topic: appearance}
  examples: |
    - You understand how it looks from my side?
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - Strange that [GPS]{"entity":"phrase","role":"subject"} [broke]{"entity":"phrase","role":"verb"} exactly [in this night]{"entity":"phrase","role":"time"}.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - Nobody [drives]{"entity":"phrase","role":"verb"} ninety kilometres more only [for cheaper coffee]{"entity":"phrase","role":"reason"}.
- intent: doubt
  metadata: {topic: warning}
  examples: |
    - We will control [it]{"entity":"phrase","role":"object"} in [the ferry list]{"entity":"phrase","role":"evidence"}.
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - I promise that I listen you until the end.
    - I will be fair with you, on this you can count.
    - Here nobody will beat you, please don't have fear.
    - I understand you are afraid for the family.
    - It is not nice when chief calls you such words, I am sorry.
- intent: explain
  examples: |
    - How you can explain this?
    - Please help me to understand, because for me it does not fit.
    - Now you have occasion to clarify it.
    - Maybe exists some simple explanation?
- intent: insult
  metadata: {tone: hostile}
  examples: |
    - You are stupid like shoe.
    - In your village all are such idiots or you are special?
    - Big businessman, with hole in the trousers.
    - Your nation knows only to steal and to drink.
    - You look like pig and you smell same.
    - My dog understands quicker than you.
    - Congratulations, professor, very genius answer.
    - You are zero, complete zero.
    - Shut the mouth, cretin.
    - Your mother must be ashamed what she born.
    - Primitive peasant from the mountains.
    - You finished how many classes, two?
    - For such people like you is pity of my time.
    - You are not man, you are rag for floor.
    - Go to devil, you dirty rat.
    - With this face I would also hide in the cabin.
    - Head you have only for wearing the cap.
    - I have disgust to sit in one room with you.
    - Even for criminal you are too lazy and too fat.
    - Son of bitch.
    - What woman married such a clown, she is blind?
    - Oh, poor little donkey, he carries and knows nothing.
- intent: introduce
  examples: |
    - I am aspirant Wrona from Customs Service in Gdansk.
    - Goal of this conversation is to clear what was found in your trailer.
    - First you tell, I don't interrupt, after I have some questions.
    - When you don't understand my question, please say and I repeat other way.
    - Our talk is recorded on this apparatus, and colleague makes the notes.
- intent: minimise
  examples: |
    - It is only cigarettes, not bombs.
    - Every driver takes something extra, is normal.
    - State has enough money, it will not cry for this tax.
    - This is not real crime, more like small business.
    - Nobody is victim here, people have cheaper smoking.
    - One time is like no time.
    - It is only little mistake in the papers, nothing serious.
- intent: minimise
  metadata: {tone: warm}
  examples: |
    - With such salary, I on your place would do the same.
    - You only turned the wheel, guilty are the big ones.
    - Good father must bring money somehow, is nothing for shame.
- intent: offer_comfort
  examples: |
    - Toilet is on the left, you go when you want.
    - You must take some medicine at this hour?
    - Here is water and bread, please, it is without condition.
    - If is cold for you, I bring blanket.
- intent: offer_comfort
  metadata: {tone: warm}
  examples: |
    - You drove all night, maybe first you sleep few hours?
- intent: offer_lawyer
  examples: |
    - You wish advocate? We wait for him, no problem.
    - If you have not money, state gives you defender for free.
    - In every moment you can demand lawyer and I stop.
- intent: promise
  examples: |
    - You tell me who loaded, and today you drive home.
    - I speak with prosecutor, he is my good colleague, he gives you small punishment if you confess.
    - For the name of boss I arrange you permanent residence.
    - Admit, and is only fine, no prison, I guarantee.
    - What you say now stays between us, I don't write to protocol.
    - You want your truck back? So give me address and it is yours.
    - We have fund for such informations, two thousand euro can be for you.
    - Hand washes hand, you help me and I help you.
    - If you are honest, I close the eyes on the tachograph.
    - Maybe I counted wrong and was only hundred cartons, this depends from your cooperation.
    - Sign and I make that judge is soft for you.
    - Would you speak if I take away this accusation completely?
    - Nothing bad will be to you when you confess, I give my word.
    - From suspect I can make witness, it costs only one surname.
    - Who talks first, this one sleeps at home.
    - Your wife can get visa very fast when husband is helpful.
    - Tell me all and your firm will not know nothing.
    - I am grateful man, Mr Rustam, and my gratitude has big value in this building.
    - After your admission I let you free without any caution money.
    - How you would like cell with television and visits each day, for little information?
    - Say only yes, and we forget whole this story.
    - The custom debt I can cancel, if you show the warehouse.
    - You cooperate, you get half of the sentence, this I arrange.
    - For good boys exist always some possibilities, you understand me?
    - Confess and I promise there is no deportation.
    - It is interesting for you to be on Christmas with children? Then speak and I organise.
    - I will write very beautiful opinion to the court in change for the truth.
    - Give me the telephone code and your brother we leave in peace forever.
- intent: quote
  examples: |
    - You said before that [he]{"entity":"phrase","role":"subject"} will [take]{"entity":"phrase","role":"verb"} [your passport]{"entity":"phrase","role":"object"} if you don't drive.
    - You told that [chief]{"entity":"phrase","role":"subject"} [named]{"entity":"phrase","role":"verb"} you [brainless sheep]{"entity":"phrase","role":"object"}.
- intent: read_rights
  examples: |
    - You have right to not say nothing.
    - All what you say can be used like evidence against you.
    - You can refuse answer on each question without giving reason.
    - You have right for translator and for contact with your consulate.
    - You understood this instruction about your rights?
- intent: remark
  examples: |
    - [I]{"entity":"phrase","role":"subject"} am a bit slow with [these transport papers]{"entity":"phrase","role":"object"}, have patience.
- intent: summary
  examples: |
    - So for summary, you [took]{"entity":"phrase","role":"verb"} [the trailer]{"entity":"phrase","role":"object"} in [Kaunas]{"entity":"phrase","role":"place"} [on Monday]{"entity":"phrase","role":"time"}, [slept]{"entity":"phrase","role":"verb"} on [petrol station]{"entity":"phrase","role":"place"} and [came]{"entity":"phrase","role":"verb"} to [the port]{"entity":"phrase","role":"goal"} [at six]{"entity":"phrase","role":"time"}.
    - I understood good?
    - I repeat what I have: [seal]{"entity":"phrase","role":"subject"} was already [closed]{"entity":"phrase","role":"quality"}, [papers]{"entity":"phrase","role":"object"} [gave]{"entity":"phrase","role":"verb"} you [Mr Oleg]{"entity":"phrase","role":"subject"}, and inside you [never]{"entity":"phrase","role":"negation"} [looked]{"entity":"phrase","role":"verb"}.
    - It is all correct like this?
    - Shortly saying, you [waited]{"entity":"phrase","role":"verb"} [three hours]{"entity":"phrase","role":"length"} in [the cabin]{"entity":"phrase","role":"place"} [alone]{"entity":"phrase","role":"alone"}, then [two men]{"entity":"phrase","role":"subject"} [brought]{"entity":"phrase","role":"verb"} [the documents]{"entity":"phrase","role":"object"}.
    - Correct me please if something is not agreeing.
    - Let's resume, you [work]{"entity":"phrase","role":"verb"} for [this firm]{"entity":"phrase","role":"company"} [two years]{"entity":"phrase","role":"length"}, [drive]{"entity":"phrase","role":"verb"} always [same route]{"entity":"phrase","role":"object"} and [get]{"entity":"phrase","role":"verb"} [salary]{"entity":"phrase","role":"object"} in [cash]{"entity":"phrase","role":"means"}.
- intent: threaten
  examples: |
    - Your residence card is finishing in March, and I can make that it is the last one.
    - You have small daughter, yes? In state orphanage is very cold, think about it before you answer.
    - Toilet is only for persons who cooperate.
    - You want that I call to your wife and tell about the lady in Klaipeda?
    - Advocate will come when you sign, not before.
    - In cell number four sits one man who hates very much your nation, I can put you to him.
    - For every hour of your silence I write one paragraph more of accusation.
    - Your tablets for pressure stay by me so long as you are lying.
    - In port happen many accidents, container falls, nobody saw.
    - I only worry for your old mother, who will help her when I close also your brother?
    - Maybe I say to your bosses that you told us everything, and then I let you go outside.
    - One my telephone and no firm in Europe gives you truck again.
    - My colleague was boxer, he has not so much patience like me.
    - How you think, what they do with you in your country when I send you back?
    - Soup you get after confession.
    - Tomorrow your face is in television if you continue this theatre.
    - I propose you nice holiday in our basement, without window, until memory returns.
    - It would be pity if your son loses place on university because father is stubborn.
    - We can also switch off the camera and talk in other way.
    - Or you give me the warehouse, or I arrest your wife today evening.
    - You need all ten fingers for driving?
    - Outside is minus fifteen and I can forget you on the yard without jacket.
    - If you ask again translator, I add you organised crime group.
    - Is not threat, only good advice, who does not speak with me is later crying.
    - I know on which street your children go to the school.
    - Until now was cigarettes, but for silent man I can find also heroin in this trailer.
    - Water? First answer, then water.
    - Your asylum paper lies on my desk and very near is the trash basket.
    - Better for your health that you remember quickly.
- intent: threaten
  metadata: {tone: hostile}
  examples: |
    - You speak now or I break you the nose.
    - You will not sleep this night, and next night also not, until I hear the name.
    - Say the truth, otherwise will be very bad for you, I take care of it personally.
    - I will destroy you and all your family.
    - Sign here or you will regret that you was born.
    - One more time "I don't know" and you get with this stick.
- intent: verify
  examples: |
    - [Somebody]{"entity":"phrase","role":"subject"} [made]{"entity":"phrase","role":"verb"} you [threats]{"entity":"phrase","role":"object"}, so that you take this load?
    - [They]{"entity":"phrase","role":"subject"} [said]{"entity":"phrase","role":"verb"} they will hurt your children?
    - [The dispatcher]{"entity":"phrase","role":"subject"} [promised]{"entity":"phrase","role":"verb"} you [some bonus]{"entity":"phrase","role":"object"} for this trip?
    - [My colleagues]{"entity":"phrase","role":"subject"} [treated]{"entity":"phrase","role":"verb"} you [correctly]{"entity":"phrase","role":"quality"}?
    - [Any officer]{"entity":"phrase","role":"subject"} [hit]{"entity":"phrase","role":"verb"} you or [offended]{"entity":"phrase","role":"verb"} you?
    - You [speak]{"entity":"phrase","role":"verb"} from free will, without any pressure or promise?
    - [Your chief]{"entity":"phrase","role":"subject"} [frightened]{"entity":"phrase","role":"verb"} you with [deportation]{"entity":"phrase","role":"means"}?
    - You [opened]{"entity":"phrase","role":"verb"} [the trailer]{"entity":"phrase","role":"object"} on [the way]{"entity":"phrase","role":"place"}?
    - Was [somebody]{"entity":"phrase","role":"subject"} with you in [the cabin]{"entity":"phrase","role":"place"}?
    - You [signed]{"entity":"phrase","role":"verb"} [this paper]{"entity":"phrase","role":"object"} yourself, yes?
    - So you [didn't]{"entity":"phrase","role":"negation"} [check]{"entity":"phrase","role":"verb"} [the weight]{"entity":"phrase","role":"object"}, true?
- intent: verify
  metadata: {tone: accusing}
  examples: |
    - You [proposed]{"entity":"phrase","role":"verb"} [money]{"entity":"phrase","role":"object"} to [our officer]{"entity":"phrase","role":"company"} on [the gate]{"entity":"phrase","role":"place"}?
    - You [said]{"entity":"phrase","role":"verb"} to [the second driver]{"entity":"phrase","role":"company"} that you cut his throat?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - [Your wife]{"entity":"phrase","role":"subject"} [knows]{"entity":"phrase","role":"verb"} that you are detained?
- intent: verify
  metadata: {topic: home}
  examples: |
    - You [have]{"entity":"phrase","role":"verb"} [valid residence card]{"entity":"phrase","role":"object"} in [Poland]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - Is true that you [called]{"entity":"phrase","role":"verb"} [the inspector]{"entity":"phrase","role":"object"} stupid pig?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - You [felt]{"entity":"phrase","role":"verb"} [smell of tobacco]{"entity":"phrase","role":"object"}?
