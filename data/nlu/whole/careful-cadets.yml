version: "3.1"
nlu:
- intent: accuse
  examples: |
    - I think the driver was you.
    - I think it was you who did it.
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - I believe you started that fire, Mr Halloran.
    - I'm putting it to you that you stole from him.
    - my belief is that you only have stolen that box
- intent: acknowledge
  examples: |
    - Mm, I understand, one moment, I write this.
    - That's fine, if you don't know I'd much rather you said so than guessed.
- intent: anything_else
  examples: |
    - What else should I know before I turn the recorder off?
    - Maybe there is something I did not ask and you want to tell it.
    - before we finish, tell me anything you reckon ive missed
    - What more is important for me to know?
    - This is your chance to add or correct anything at all.
    - If rests something to say, I am listening.
    - I'd hate you to leave thinking of something you wish you'd told me, so what have we not covered?
    - whatever else is there which i should know, please share it
- intent: apologise
  examples: |
    - Sorry, that was two questions at once, we were told not to do that.
    - I shouldn't have said that, it was unprofessional and I withdraw it.
    - Excuse me if my English is sometimes not perfect.
    - sorry im going too fast, one thing at a time
    - I cut across you there, I'm sorry, that was my fault.
    - Pardon, my question was too long and badly made.
    - Sorry, that came out sharper than I meant it to.
    - sorry sir, i have asked two things together, that is my mistake
- intent: ask_about
  examples: |
    - You mentioned [a second lorry]{"entity":"phrase","role":"object"}, tell me of this.
- intent: ask_account
  examples: |
    - I want as full a picture of [Sunday]{"entity":"phrase","role":"time"} as you can give me, even the bits that seem boring.
    - Now I would like to hear your side, from the beginning and without my interrupting.
    - how did you spend [the day]{"entity":"phrase","role":"time"}, starting from when you got up?
    - I am interested in your version of [that evening]{"entity":"phrase","role":"time"}, all of it, small things also.
    - Cast your mind back to [the ninth]{"entity":"phrase","role":"time"}, picture yourself arriving, and take it from there.
    - Please paint for me all [the night of Monday]{"entity":"phrase","role":"time"}, like I was never in a warehouse.
    - I've heard from him, and it's only fair that I get your side of it.
    - kindly narrate how [your saturday]{"entity":"phrase","role":"time"} went, leaving out nothing
- intent: ask_amount
  metadata: {tone: accusing}
  examples: |
    - how much you [found]{"entity":"phrase","role":"verb"} inside [when]{"entity":"phrase","role":"time"} you [forced]{"entity":"phrase","role":"anchor_verb"} [it]{"entity":"phrase","role":"anchor"} open?
- intent: ask_count
  metadata: {tone: accusing}
  examples: |
    - How many [trips]{"entity":"phrase","role":"asked"} you [needed]{"entity":"phrase","role":"verb"} for carry them all to [your car]{"entity":"phrase","role":"goal"}?
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - Who else [has]{"entity":"phrase","role":"verb"} [a key]{"entity":"phrase","role":"object"} for it?
- intent: ask_doer
  metadata: {topic: procedure}
  examples: |
    - Who normally [counts]{"entity":"phrase","role":"verb"} [the envelopes]{"entity":"phrase","role":"object"}?
- intent: ask_doing
  examples: |
    - What were you doing [between six and eight]{"entity":"phrase","role":"time"}?
- intent: ask_duration
  metadata: {topic: job}
  examples: |
    - Since how much time you [work]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"place"}?
- intent: ask_how
  metadata: {tone: accusing}
  examples: |
    - how did you [get]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} [home]{"entity":"phrase","role":"goal"} once youd cut the locks?
- intent: ask_how
  metadata: {topic: relationship}
  examples: |
    - How did you [get on]{"entity":"phrase","role":"verb"} with [him]{"entity":"phrase","role":"company"}, generally speaking?
- intent: ask_more
  examples: |
    - thats helpful, id like a bit more about [the afternoon]{"entity":"phrase","role":"time"} if you can
- intent: ask_until
  examples: |
    - Until what hour you [stayed]{"entity":"phrase","role":"verb"} in [the loading bay]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {tone: accusing}
  examples: |
    - What did you [use]{"entity":"phrase","role":"verb"} to break [the first pane]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: carrying}
  examples: |
    - and what you were [carrying]{"entity":"phrase","role":"verb"} in [the laundry bag]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: duties}
  examples: |
    - First, what do you [do]{"entity":"phrase","role":"verb"} in [the school office]{"entity":"phrase","role":"place"} on a normal day?
- intent: ask_what
  metadata: {topic: meaning}
  examples: |
    - What did you [mean]{"entity":"phrase","role":"verb"} by [getting even]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: proceeds, tone: accusing}
  examples: |
    - And on what did you [spend]{"entity":"phrase","role":"verb"} [the first thousand]{"entity":"phrase","role":"object"}?
- intent: ask_when
  examples: |
    - You mentioned locking up, so roughly when did you [leave]{"entity":"phrase","role":"verb"} [the ground]{"entity":"phrase","role":"source"}?
- intent: ask_when
  metadata: {tone: accusing}
  examples: |
    - When did you [slip]{"entity":"phrase","role":"verb"} [the card]{"entity":"phrase","role":"object"} back into [his drawer]{"entity":"phrase","role":"goal"}?
- intent: ask_where
  metadata: {tone: accusing}
  examples: |
    - Where were you [standing]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} you [lit]{"entity":"phrase","role":"anchor_verb"} [it]{"entity":"phrase","role":"anchor"}?
    - Where did you [keep]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [after]{"entity":"phrase","role":"time"} you [took]{"entity":"phrase","role":"anchor_verb"} it from [the safe]{"entity":"phrase","role":"anchor"}?
    - Where did you [throw]{"entity":"phrase","role":"verb"} [the broken mirror]{"entity":"phrase","role":"object"} [afterwards]{"entity":"phrase","role":"time"}?
    - where you [hid]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [afterwards]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: habit}
  examples: |
    - Where does [he]{"entity":"phrase","role":"subject"} usually [keep]{"entity":"phrase","role":"verb"} [his wallet]{"entity":"phrase","role":"object"}?
- intent: ask_who
  examples: |
    - And who did you [walk]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"} with?
- intent: ask_who
  metadata: {tone: accusing}
  examples: |
    - To who you [sold]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} [after]{"entity":"phrase","role":"time"}?
- intent: ask_who
  metadata: {topic: confirm}
  examples: |
    - and who could [back]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"} up for you?
- intent: ask_why
  examples: |
    - for what purpose you [came back]{"entity":"phrase","role":"verb"} to [the hotel]{"entity":"phrase","role":"goal"} [after your shift]{"entity":"phrase","role":"time"}?
- intent: ask_why
  metadata: {tone: accusing}
  examples: |
    - Why you [continued]{"entity":"phrase","role":"verb"} to drive [after]{"entity":"phrase","role":"time"} you [hit]{"entity":"phrase","role":"anchor_verb"} [the first one]{"entity":"phrase","role":"anchor"}?
- intent: assert
  examples: |
    - So you [watered]{"entity":"phrase","role":"verb"} [your beans]{"entity":"phrase","role":"object"} and [left]{"entity":"phrase","role":"verb"} by [the side gate]{"entity":"phrase","role":"means"}.
- intent: catch_slip
  examples: |
    - i never mentioned that [the chain]{"entity":"phrase","role":"subject"} was [cut]{"entity":"phrase","role":"quality"}
- intent: charge_talk
  examples: |
    - You're asking me whether you can go home if you say yes, and I can't make that kind of bargain.
    - The custody sergeant decides about bail, and I have no say in it.
    - I'm going to speak to the garage and to your neighbour, and then my sergeant will review everything.
    - You'll be given a notice explaining how to get a copy of the recording.
    - You say, if you pay it back then I must forget everything, but no, this I cannot do.
    - I cannot promise you will keep your job, and I cannot promise the newspaper will not write.
    - It would be not honest from me to say that talking makes the punishment smaller.
    - After this you will read the record, and you sign only if it is correct.
    - Then the file goes to the prosecutor, and she decides, not me.
    - i will be ringing your cousin to check, same as i would with anybody
    - you want me to keep your mum out of it if you give me a name, and i have to say no to that
    - i dont do swaps, im not allowed to and i wouldnt even if i was
    - youll get a letter in a few weeks saying whether its going any further
    - You ask me to guarantee that you keep the licence if you confess, and I cannot guarantee it.
    - Only the court can take a licence or leave it.
    - Whether you answer or not answer, I will treat you exactly the same.
    - Tomorrow our technician will examine the van, and you will receive the result by post.
    - I know you'd like me to say that nothing will happen if you tell me, but I can't say that, because I don't know.
    - Nothing is on offer in this room, no lighter sentence and no good word with anybody.
    - Your employer runs its own process, and I can't influence that either way.
    - I'll type this up, and you can read every page and cross out whatever's wrong before you sign.
    - If you haven't heard from us in twenty-eight days, ring the number on this card.
    - So your proposal is that you give me the buyer and I let you go, and my answer is no.
    - I have not the power to make agreements, and any officer who tells you different is wrong.
    - I will verify the cameras and speak with your chief, also the things that are in your favour.
    - You will receive a paper with the date when you must come back.
    - You've asked whether I'll drop it if you say sorry to him, and honestly that isn't something I can agree to.
    - It could be no further action, a caution or court, and an inspector makes that choice.
    - Please don't admit anything because you think it'll get you home sooner, because it won't.
    - The boots will go off for testing, and you'll get a receipt for them and have them back afterwards.
    - you are requesting that i close the file if you donate the same amount, but sir that is not possible
    - i can give no assurance regarding jail or no jail, it is not in my hands
    - i am neither threatening you nor offering you anything, only telling the procedure
    - next i will check the duty roster and the lobby camera, and my senior will take the decision
    - one copy of the statement will be given to you, read it fully before signing
- intent: chat
  examples: |
    - You came with the tram, it is still so slow because of the roadworks?
    - is that a Rovers top, did you go on saturday?
    - my dad took me every week and i still dont get offside
    - It was a big wedding, in my country we invite five hundred people?
    - I did also night shifts when I was student, you manage to sleep in the day with the noise?
    - What do you grow, by the way, because I can't even keep basil alive?
    - you are following the test match at all?
- intent: cite_evidence
  examples: |
    - [A garage receipt]{"entity":"phrase","role":"evidence"} shows your card paying for five litres [at 9:12]{"entity":"phrase","role":"time"}.
    - But [the bank statement]{"entity":"phrase","role":"evidence"} shows no deposit [in all that week]{"entity":"phrase","role":"time"}.
    - [The camera on the machine]{"entity":"phrase","role":"evidence"} shows a woman in your uniform [at 2:15]{"entity":"phrase","role":"time"}.
    - [The door register]{"entity":"phrase","role":"evidence"} says your badge opened the cage [at 03:20]{"entity":"phrase","role":"time"}.
    - We found [fragments of glass in the soles]{"entity":"phrase","role":"evidence"}.
- intent: close
  examples: |
    - The time is 10:48 and I'm ending the interview there.
    - We are finished for today, I will walk with you to the exit.
    - thats us done, ill take you back to the front desk
    - I stop the recording now, it is 21:35, good night.
    - That's everything from me, mind the step on your way out.
    - With this we terminate, thank you and good afternoon.
    - Unless you have questions for me, we'll leave it there.
    - interview is concluded at 11:20
- intent: compare
  examples: |
    - [Your brother-in-law]{"entity":"phrase","role":"subject"} says you [drove]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"} [at midnight]{"entity":"phrase","role":"time"}.
- intent: demand
  examples: |
    - Please just own up to it.
    - Madam, I asked three times already, please give me an answer.
    - come on Callum just admit it, weve been round this three times
    - It is time to tell the truth, sir.
    - I need a straight answer now, yes or no.
    - Enough of circles, admit it and finish.
    - Oh come on, we haven't got all day, out with it.
    - please do not go round and round, simply accept it
- intent: doubt
  examples: |
    - In my small experience, money does not walk away by itself.
    - theres always a bloke in a pub and he never has a surname
    - Always the van is stolen just on the night of the accident, it is a very popular story.
    - Everybody who sits here was in the toilet at the important moment.
    - Neighbours always get on beautifully once the police are asking.
    - so many lucky guesses in one morning, it is quite remarkable
- intent: doubt
  metadata: {topic: appearance}
  examples: |
    - You must agree that from outside it does not look well.
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - It's very convenient that the mower ran dry on that particular evening.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [six bikes]{"entity":"phrase","role":"object"} for twenty quid is a bit hard to believe
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - People's memories do tend to fail at the handiest moments.
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - You've gone a bit pale, and I can see this is hard to talk about.
    - Nobody here thinks you are stupid, these accounts are confusing also for me.
    - I see your hands are shaking, you had a very long day.
    - you look shattered, i dont suppose you got much sleep
    - no ones calling you thick, loads of people get muddled with days
    - I notice you are upset when we speak about your family.
    - It is normal to be afraid in this room, almost everybody is.
    - Double shifts and a poorly husband would wear anybody out.
    - I don't think you're a fool, and I'm not sitting here looking down on you.
    - You seem very tired, your eyes are red.
    - There is no shame to be nervous, I am a little nervous too.
    - That sounds really upsetting, and I can hear you're still angry about it.
    - No one's saying you're being silly or petty.
    - you are looking quite worried, i understand this is first time for you
    - nobody is laughing at you here, forgetting a time does not make a person foolish
- intent: explain
  examples: |
    - What would you like to say about that?
    - Both things cannot be true, so please explain me.
    - have a good look and then id like your comments on it
    - I give you now the opportunity to explain this difference.
    - I'd welcome anything you can say to help me understand that.
    - There is a contradiction here and I would like that you clarify it.
    - There may be a perfectly innocent reason, and if so I'd like to hear it.
    - i would be grateful for your explanation on this point
- intent: greet
  examples: |
    - Good morning Mr Halloran, I hope you found the station all right.
    - Good afternoon madam, please sit where is comfortable for you.
    - hi Callum, sorry about the wait, you doing ok?
    - Good evening Mr Demir, thank you to come so late.
    - Hello Mrs Pritchard, do come in and take whichever chair you prefer.
    - Hello mister Novak, how are you today, they gave you breakfast?
    - Hi Ms Kaur, thanks for coming in on your day off.
    - good morning sir, kindly take your seat
- intent: insult
  metadata: {tone: hostile}
  examples: |
    - Shall I get some crayons and draw it for you, since words seem to be a struggle?
    - Twenty years of mowing grass has clearly done wonders for your mind.
    - For a person who works in a school, you have learned really very little.
    - Bravo, such beautiful tears, the theatre has lost a big star.
    - wow a whole sentence, well done you, do you want a sticker
    - using your own phone number, truly the criminal genius of our age
    - Maybe I should speak more slowly, like for my nephew who has four years.
    - A real man would not hide behind his wife like a frightened chicken.
    - Oh, you're a regular Florence Nightingale, aren't you, dear.
    - I don't expect someone who wipes tables for a living to follow a bank statement.
    - Now I understand why in ten years they never promoted you from the boxes.
    - Congratulations, it is the most idiot story of my short career.
    - It's sweet that you thought you were clever enough to pull this off.
    - Do you practise being this tiresome, or does it come naturally?
    - what a great scholar we have here, cannot even tell the time from a clock
    - people of your level i do not expect to understand honesty
- intent: introduce
  examples: |
    - My name is Student Officer Anand, and I'll be the only one asking you questions today.
    - We should be about forty minutes, although it takes as long as it takes and I won't be watching the clock.
    - If you see me writing, it's only so that I don't lose anything you tell me.
    - I am cadet Wisniewska from the financial unit, and my work today is mostly to listen.
    - It will take maybe one hour, and I will not keep you more than is necessary.
    - im PC Okafor, im fairly new so i might check my plan now and then
    - the way this works is you talk first, then i go back over a few bits, and were done in half an hour or so
    - im not here to trip you up, my job is just to find out what happened
    - I am trainee constable Nguyen, and the colleague near the door is only here for observe my work.
    - This machine records our voices, so that later nobody can change your words.
    - If I use a word you don't know, stop me please, I will not be angry.
    - I'm Probationary Constable Ellis, but Megan is fine if that's easier.
    - I've set aside the whole morning, so there's no hurry at all, though I doubt we'll need it.
    - You were there and I wasn't, so I'll be relying on you to do most of the talking.
    - Me, I am officer student Ferreira, and I am responsible of this interview.
    - We have three parts, your story, my questions and a small resume, in total less than one hour.
    - I'm Cadet Thompson, and I've been asked to look into what happened at the allotments.
    - I'll try to have you out before the school run, as I don't expect this to go past an hour.
    - I haven't made my mind up about anything, and the point of today is to get your account.
    - myself cadet Rahman, attached to this station since last month
    - i will be taking only thirty to forty minutes of your time and making some notes side by side
- intent: minimise
  examples: |
    - It was a rotten old shed and they were insured, so it's hardly a crime at all really.
    - its only a few pushbikes mate, everyone nicks something at your age
    - Some scratches on old cars, who did not do this once, it is nothing.
    - A company so rich does not feel twenty laptops, it is like taking a pen.
    - it is only some loose coins, no need to call it theft
- intent: minimise
  metadata: {tone: warm}
  examples: |
    - Everybody borrows a little from the work, it is not real stealing.
    - He'd never have spent it anyway, so you've not really taken anything from anyone.
    - Frankly he had it coming, and anyone would have put a brick through it.
- intent: offer_comfort
  examples: |
    - We can stop for five minutes whenever you like, you only have to say.
    - I can bring you water or a tea, it is no trouble.
    - if you need the loo or something to eat just tell me and well pause
    - Let us make ten minutes pause, and you can wash your face and breathe.
    - There are tissues just by your elbow, and we can wait until you're ready.
    - You want that I open the window or bring a coffee?
    - Would it help to stretch your legs, or to ring someone about the children?
    - if it is time for your prayer or your medicine we can take a break
- intent: offer_lawyer
  examples: |
    - You can have a solicitor free of charge, and nobody will think worse of you for asking.
    - If you change your mind about the lawyer, we stop immediately and call one.
    - duty solicitor is available on phone also, at no cost to you
- intent: present_evidence
  examples: |
    - im showing you [a printout of an online advert]{"entity":"phrase","role":"evidence"}
- intent: promise
  examples: |
    - Give me a yes now and I'll see that it ends with a telling-off.
    - But if the money would appear in the safe tomorrow, I would have no reason to write your name anywhere.
    - Sign the confession and I arrange that the headmaster never hears about it.
    - tell me where four of them are and the other two can drop off my list
    - help me out here and your college never needs to find out
    - Say me it was you and I will write that you were completely sober.
    - For people who are cooperative with me, such reports have a habit to get lost.
    - Were it all back in his account by Friday, I can't see why I'd need to trouble your manager.
    - Just nod, and you have my word you'll never see the inside of a court.
    - The first one who talks to me goes home clean, and it can be you.
    - I have a friend in the prosecutor office, and with a confession he will be very soft with you.
    - If I happened to hear the truth in the next minute, those boots might never reach the lab.
    - suppose the box is found outside the back door tonight, then i need not remember whom i interviewed
    - accept it now and i will personally see that your job is safe
- intent: quote
  examples: |
    - Before, you told me you [banked]{"entity":"phrase","role":"verb"} [everything]{"entity":"phrase","role":"object"} [on Friday]{"entity":"phrase","role":"time"}.
- intent: read_rights
  examples: |
    - You do not have to say anything, but it may harm your defence if you leave out something now that you later rely on in court.
    - In plain words, if a court hears a different story from the one I hear, they may wonder why.
    - Is that all clear, or shall I break it down again?
    - Nobody can force you to answer, but what you say can be used in the court.
    - Please tell me with your own words what this caution means, so I know I explained good.
    - It is okay for you that we continue?
    - youre under caution, which means you can stay silent but anything you do say could be played in court
    - happy with all that and ok to go on?
    - You have right to keep silence, and it is your choice for each question.
    - If you say nothing today and give explanation only at the trial, the court can ask why.
    - Until here everything is clear?
    - I do have to caution you, which sounds alarming, but it's read to everyone who sits in that chair.
    - You needn't answer anything, and what you do say may be given in evidence.
    - Does that make sense so far?
    - Before all I must advise that you are not obligated to speak, and your words can serve as proof.
    - This is not for frighten you, it is the law for every person.
    - You understood, we can advance?
    - The caution has three parts: you can stay silent, silence now may count against you later, and this recording can be used in court.
    - Are you comfortable that you've understood all three?
    - it is my duty to inform that you may remain silent, and whatever you state can be produced before the court
    - any doubt about this, or shall i proceed?
- intent: remark
  examples: |
    - So, [the store shed at the cricket club]{"entity":"phrase","role":"subject"} [burned down]{"entity":"phrase","role":"verb"} [on Sunday night]{"entity":"phrase","role":"time"}.
    - Nobody was hurt, I'm glad to say, and the groundsman's dog got out too.
    - Let's move on to [the petrol can]{"entity":"phrase","role":"object"} now.
    - We are here because [four thousand pounds]{"entity":"phrase","role":"subject"} is [missing]{"entity":"phrase","role":"quality"} from [the school trip fund]{"entity":"phrase","role":"source"}.
    - The children still went on the trip, the parents paid second time.
    - anyway, [six bikes]{"entity":"phrase","role":"subject"} [went]{"entity":"phrase","role":"verb"} from [the rack behind the library]{"entity":"phrase","role":"source"} [on tuesday]{"entity":"phrase","role":"time"}
    - no one was injured and nothing else got damaged, thats just so you have the facts
    - ok lets park that and come to [wednesday]{"entity":"phrase","role":"time"}
    - [On Thursday night]{"entity":"phrase","role":"time"} [a white van]{"entity":"phrase","role":"subject"} [hit]{"entity":"phrase","role":"verb"} [three parked cars]{"entity":"phrase","role":"object"} in [Mill Street]{"entity":"phrase","role":"place"} and did not stop.
    - By luck the cars were empty, so there is no injured person.
    - Now I want to change the subject to [the next morning]{"entity":"phrase","role":"time"}.
    - This is about [Mr Abbott's bank card]{"entity":"phrase","role":"object"}, which was used eleven times while he was in hospital.
    - He's back at the care home now and he's come to no harm, in case you were wondering.
    - I'm going to turn to [the cash machine]{"entity":"phrase","role":"object"} next, and some of these questions will be more direct.
    - The motive of the interview is [twenty laptops]{"entity":"phrase","role":"object"} that disappeared of [the warehouse]{"entity":"phrase","role":"source"}.
    - Nobody was attacked, the guard did not even wake up.
    - We leave Monday for the moment, and I will return to it later.
    - [Mr Dunn's greenhouse]{"entity":"phrase","role":"subject"} was [smashed]{"entity":"phrase","role":"verb"} [on Friday evening]{"entity":"phrase","role":"time"}, and weedkiller was poured on his beds.
    - He wasn't there at the time, so nobody got cut.
    - There are two more topics on my list, and the first is [your boots]{"entity":"phrase","role":"object"}.
    - the matter is regarding [the charity box]{"entity":"phrase","role":"object"} taken from [the hotel reception]{"entity":"phrase","role":"source"} [on saturday]{"entity":"phrase","role":"time"}
    - there was no violence and the receptionist is perfectly fine
    - now i am coming to [the difficult part]{"entity":"phrase","role":"object"}, so please bear with me
- intent: still_story
  examples: |
    - Having seen the picture, do you want to leave your account as it stands?
- intent: summary
  examples: |
    - I will repeat now what I understood, and you correct me when I am wrong.
    - Let me read back what I have, and do jump in if I've got anything wrong.
- intent: thank
  examples: |
    - Thank you, that was really clear.
    - Thank you, I appreciate that you answer so patiently.
    - thank you for your cooperation sir
- intent: threaten
  examples: |
    - Of course, if you stay this quiet I could always forget to tell him you're down here until Monday.
    - You have a visa to renew in spring, yes, and one call from me makes this very difficult.
    - your mums flat is council isnt it, be a shame if i had a word with housing
    - Your heart tablets are in my drawer, and they can stay there until you remember better.
    - I wonder who'd look after your husband if I decided to keep you all weekend for being awkward.
    - I can let your colleagues believe it was you who gave their names, think well.
    - Mothers who don't cooperate with me tend to find social services on the doorstep.
    - your daughter's engagement is next month no, it would be sad if the boy's family got a call from me
- intent: threaten
  metadata: {tone: hostile}
  examples: |
    - I'd hate for the whole club to be given your address while tempers are this high.
    - Either you speak now or I send two uniforms to take your son out from his classroom.
    - keep smirking and ill put every bike thats gone this year down to you
    - If you waste more my time, inspectors will visit your shop every day until it is closed.
    - Downstairs there is a room without camera, you prefer we continue there?
    - Say no comment once more and I'll have you marched through your office in handcuffs.
    - no food and no phone call until i get my statement
- intent: verify
  examples: |
    - did you [go]{"entity":"phrase","role":"verb"} anywhere near [the library]{"entity":"phrase","role":"goal"}?
- intent: verify
  metadata: {tone: accusing}
  examples: |
    - Did you [look]{"entity":"phrase","role":"verb"} [inside]{"entity":"phrase","role":"place"} [before]{"entity":"phrase","role":"time"} you [struck]{"entity":"phrase","role":"anchor_verb"} [the match]{"entity":"phrase","role":"anchor"}?
    - Was [he]{"entity":"phrase","role":"subject"} [asleep]{"entity":"phrase","role":"quality"} the first time you helped yourself?
    - Did you [rinse]{"entity":"phrase","role":"verb"} [the can]{"entity":"phrase","role":"object"} [after]{"entity":"phrase","role":"time"} you'd [poisoned]{"entity":"phrase","role":"anchor_verb"} [his beds]{"entity":"phrase","role":"anchor"}?
- intent: verify
  metadata: {topic: car}
  examples: |
    - [The van]{"entity":"phrase","role":"subject"} is [registered]{"entity":"phrase","role":"quality"} on your name?
- intent: verify
  metadata: {topic: drink}
  examples: |
    - Did you [drink]{"entity":"phrase","role":"verb"} [some alcohol]{"entity":"phrase","role":"object"} at [the wedding]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Did you [know]{"entity":"phrase","role":"verb"} [his PIN]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: precautions, tone: accusing}
  examples: |
    - were you [wearing]{"entity":"phrase","role":"verb"} [gloves]{"entity":"phrase","role":"object"} [when]{"entity":"phrase","role":"time"} you [did]{"entity":"phrase","role":"anchor_verb"} [it]{"entity":"phrase","role":"anchor"}?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - Had you [argued]{"entity":"phrase","role":"verb"} with [him]{"entity":"phrase","role":"company"} [before that]{"entity":"phrase","role":"time"}?
- intent: which_is_it
  examples: |
    - First you lost the badge, now it was in [your pocket]{"entity":"phrase","role":"place"}, so which one I write?
