- asked: ["When did you decide to do it?", "When did you first think of it?",
    "When did the idea come to you?", "When did you make up your mind?",
    "At what point did you decide?", "When did you start planning it?"]
  before: ["I never decided to. I didn't do it."]
  confessed: ["Not long before. It had been at the back of my mind, and then I saw my chance."]
- asked: ["How long had you been planning it?", "How long were you thinking about it?",
    "How long had it been on your mind?", "How far ahead did you plan it?",
    "How long was this in the making?", "How long had you been planning this?",
    "How long did you plan it for?"]
  before: ["No time at all. I haven't been plotting anything."]
  confessed: ["Not long. It had been at the back of my mind, but I never thought it through."]
- asked: ["How long have you known him?", "How long had you known her?",
    "Since when have you known him?", "How far back do you two go?",
    "How many years have you known her?", "How long have you been acquainted?"]
  says: ["A good while now."]
- asked: ["When did you first meet him?", "When did you two meet?", "When did you get to know her?",
    "When were you introduced?", "When did you first come across him?"]
  says: ["A good while back, in the ordinary run of things. It was no great occasion."]
- asked: ["When did you last see him?", "When did you last see her alive?",
    "When was the last time you saw him?", "When did you last set eyes on her?",
    "How long is it since you saw him?"]
  says: ["I can't remember exactly when. I didn't know it would matter."]
- asked: ["When did you last speak to him?", "When did you last talk to her?",
    "When did you last hear from him?", "When were you last in touch?",
    "When was your last conversation with her?"]
  says: ["I can't remember exactly when we last spoke."]
- asked: ["When did you last see it?", "When did you last have it?",
    "When did you last notice it there?", "When did you last check on it?",
    "When did you last see them yourself?"]
  before: ["I'm not sure exactly when."]
  confessed: ["I can't give you the minute. I've been trying not to picture it at all."]
- asked: ["When did you last use it?", "When did you last touch it?", "When did you last drive it?",
    "When did you last wear it?", "When did you last have it out?"]
  says: ["I can't remember exactly when."]
- asked: ["When were you last there?", "When did you last go there?", "When was your last visit?",
    "When did you last set foot in the place?", "How long since you were in there?"]
  says: ["I can't remember the exact day."]
- asked: ["How long have you worked there?", "How long have you been in the job?",
    "When did you start working there?", "How many years have you been doing this?",
    "Since when have you worked for him?", "How long have you been caretaker?",
    "How long have you been the manager?", "How long have you been doing that?",
    "How long have you been there?", "How long have you looked after the place?",
    "How long have you been with them?", "How long have you looked after it?"]
  says: ["A good few years now."]
- asked: ["How long have you lived there?", "When did you move here?",
    "How long have you been at that address?", "How many years have you lived round here?",
    "Since when has that been your home?"]
  says: ["A good while now."]
- asked: ["How long have you had it?", "How long have you had the car?",
    "How long have you owned it?", "Since when have you had that?",
    "How many years have you had the van?"]
  says: ["A good while now."]
- asked: ["When did you buy it?", "When did you get it?", "When did you purchase that?",
    "When did you pick it up?", "What day did you buy it?"]
  before: ["A while ago. I couldn't give you the date."]
  confessed: ["A while before. I couldn't give you the day."]
- asked: ["How long has this been going on?", "How long's that been going on?",
    "Since when has that been happening?", "How long has it been like that?",
    "How long did it go on for?"]
  before: ["I couldn't say when anything started."]
  confessed: ["Too long. I couldn't give you the date it started."]
- asked: ["When did it start?", "When did all this begin?", "When did the trouble start?",
    "When did things go wrong?", "When did it first happen?", "When did things change?"]
  says: ["I couldn't give you a date. I don't remember exactly."]
- asked: ["When did you hear about it?", "When did you find out what had happened?",
    "When did you get the news?", "When did you first learn of this?", "When were you told?",
    "When did you hear it was gone?", "When did you hear about the fire?"]
  before: ["When your people told me. That was the first I knew of it."]
  confessed: ["I knew my own part straight away. The rest reached me as it reached everyone."]
- asked: ["When did you learn he was dead?", "When did you hear she had survived?",
    "When did you find out he was hurt?", "When did you know she had died?",
    "When did you hear how he was?"]
  says: ["Afterwards. I can't remember exactly what time."]
- asked: ["When did you find out?", "When did you realise?", "When did you first suspect?",
    "How long have you known about it?", "When did it dawn on you?", "When did you first notice?"]
  says: ["I can't remember exactly when."]
- asked: ["When did you notice it was missing?", "When did you see it had gone?",
    "When did you discover the loss?", "When did you first miss it?",
    "When did you realise it had been taken?"]
  before: ["I couldn't give you the moment. You don't miss a thing until there's some reason to look for it."]
  confessed: ["There's no use my acting surprised about any of it now. I knew as soon as anyone."]
- asked: ["When did he find out?", "When did she realise?", "How long had he known?",
    "When did she start to suspect?", "When did he catch on?"]
  says: ["I don't know when {he} found out, or if {he} did."]
- asked: ["What time did you get there?", "When did you arrive?", "What time did you turn up?",
    "When did you get in there?", "At what time did you reach the place?"]
  says: ["I'm not sure. I didn't look at the time."]
- asked: ["What time did you leave?", "When did you go?", "When did you set off?",
    "What time did you come away?", "When did you head out?", "What time did you leave there?"]
  says: ["I'm not sure exactly. I didn't check the time."]
- asked: ["What time did you get home?", "When did you get back?", "What time were you home?",
    "When did you get in that night?", "How late did you come home?"]
  says: ["I'm not sure exactly. I didn't look at the clock."]
- asked: ["When did you go to bed?", "What time did you turn in?", "When did you fall asleep?",
    "What time did you get to sleep?", "How late did you stay up?"]
  before: ["Much the same time as ever, I think. I don't go to bed by the clock."]
  confessed: ["I couldn't tell you the hour. I've not had what you'd call a night's sleep since."]
- asked: ["What time did you get up?", "When did you wake?", "What time were you up that morning?",
    "When did you get out of bed?", "How early were you awake?"]
  says: ["About my usual time, near enough. I'm never at my sharpest first thing."]
- asked: ["When did you eat?", "What time did you have dinner?", "When did you have supper?",
    "What time was your meal?", "When did you sit down to eat?"]
  says: ["When I got hungry, more or less. I don't time my meals."]
- asked: ["How long were you there?", "How long did you stay?",
    "How much time did you spend there?", "How long were you inside?",
    "How long did you hang about?", "Until when did you stay?"]
  before: ["I'm not sure. I wasn't watching the time."]
  confessed: ["It felt like an age. I dare say it was a good deal less."]
- asked: ["How long were you gone?", "How long were you away?", "How long were you out?",
    "How long did you step out for?", "How long were you out of the room?"]
  says: ["I'm not sure how long. I wasn't watching the time."]
- asked: ["How long did it take?", "How long did that take you?", "How much time did you need?",
    "How long were you at it?", "How quickly was it done?"]
  before: ["I couldn't say exactly. I wasn't timing it."]
  confessed: ["Less time than you'd think. I've spent far longer going over it since."]
- asked: ["How long does it take to get there?", "How long is the walk?", "How long is the drive?",
    "How long would the journey take?", "How many minutes is it from there?",
    "How long does it take you to get home?"]
  says: ["I'm not sure. I've never timed it."]
- asked: ["How long did you talk?", "How long did the conversation last?", "How long was the call?",
    "How long did the argument go on?", "How long were you speaking to her?"]
  says: ["I'm not sure. I wasn't timing it."]
- asked: ["How long did you wait?", "How long were you waiting?", "How long did you stand there?",
    "How long were you watching?", "How long did you sit there?"]
  says: ["I'm not sure. It felt like a while."]
- asked: ["When did he arrive?", "What time did she get there?", "When did he turn up?",
    "What time did she come in?", "When did he get back?"]
  says: ["I don't know exactly. I didn't look at the time."]
- asked: ["When did he leave?", "What time did she go?", "When did he set off?",
    "What time did she go home?", "When did he slip away?"]
  says: ["I don't know exactly when {he} left."]
- asked: ["How long was he there?", "How long did she stay?", "How long was he gone?",
    "How long was she away?", "How long was he alone?"]
  says: ["I wasn't timing {him}. I'd hate to guess and have it held against {him}."]
- asked: ["When did it happen?", "When exactly was this?", "At what time did that happen?",
    "Roughly when was that?"]
  says: ["I couldn't give you the exact time."]
- asked: ["What day was that?", "Which day did it happen?", "What date was it?",
    "How long ago was that?", "Which week was this?", "How many days ago was it?"]
  says: ["I'm poor with dates, and I'd only give you the wrong one. The days run together."]
- asked: ["When did he die?", "What time was she killed?", "When was he attacked?",
    "What was the time of death?", "When was she hurt?"]
  before: ["I don't know exactly when."]
  confessed: ["I couldn't give you the minute. The clock was the last thing on my mind."]
- asked: ["When did you hear the noise?", "What time did you hear it?",
    "When did you hear the scream?", "What time did you see that?",
    "When did you notice the smoke?"]
  says: ["I couldn't give you the time. I didn't look at the clock."]
- asked: ["What time did you lock up?", "When did you close up?", "When did you finish work?",
    "What time did you knock off?", "When did your shift end?"]
  says: ["At about the usual time. I didn't note the minute."]
- asked: ["What time do you usually start?", "When do you normally get to work?",
    "When do you usually finish?", "What hours do you work?", "When do you normally go home?"]
  says: ["It varies with what there is to do. I keep fairly regular hours, but you couldn't set a clock by me."]
- asked: ["When does it open?", "What time does it close?", "When is the place locked?",
    "Until when is it open?", "When is it empty?"]
  says: ["Ordinary working hours, much the same as anywhere of the kind."]
- asked: ["When is it due?", "When was the audit due to take place?",
    "When was it supposed to happen?", "When is the deadline?", "What date was it fixed for?",
    "When was the meeting meant to be?"]
  says: ["I couldn't give you the date offhand."]
- asked: ["How long have you been in debt?", "When did the money trouble start?",
    "Since when have you been short of money?", "How long have you owed it?",
    "When did you fall behind?"]
  before: ["I couldn't give you dates for my money affairs."]
  confessed: ["I can't give you a date. Any trouble I had built up gradually."]
- asked: ["When were you going to pay it back?", "When will you repay it?",
    "When did you mean to put it back?", "How soon can you return the money?",
    "When were you going to give it back?"]
  before: ["Anything I properly owe, I'll pay when I can. I've taken nothing that needs putting back."]
  confessed: ["I'd no date in mind. It's easy to say \"later\" to yourself."]
- asked: ["When were you going to tell us?", "When were you planning to mention that?",
    "When did you mean to come forward?", "How long were you going to keep quiet?",
    "When were you going to own up?"]
  before: ["When it seemed to have a bearing. I can't know what matters to you until you ask."]
  confessed: ["I'd like to say I was working up to it. I think I'd have kept quiet as long as you let me."]
- asked: ["How long did you think you'd get away with it?",
    "How long did you expect to keep it up?", "How long did you think it would stay hidden?",
    "Until when did you think you could hide it?", "How long before you thought we'd catch you?"]
  before: ["I'm not getting away with anything. There's been nothing to get away with."]
  confessed: ["I never looked further than the next day. Each one that passed felt like a reprieve."]
- asked: ["When did you tell him?", "When did you let her know?", "When did you mention it to him?",
    "When did you raise it with her?", "When did you confront him?"]
  says: ["I can't remember exactly when."]
- asked: ["When did he tell you?", "When did she say that?", "When did he first approach you?",
    "When did she ask you?", "When did he bring it up?",
    "When did he tell you he was going to report you?"]
  says: ["Not long before all this. I can't give you the exact time."]
- asked: ["When did you two fall out?", "When did you last quarrel?", "When was the argument?",
    "How long have you been on bad terms?", "When did you start to dislike him?",
    "Since when have you hated her?"]
  before: ["I couldn't give you a date. I wouldn't make too much of it."]
  confessed: ["I couldn't name a day. Whatever I felt about {him}, it's no excuse for what I did."]
- asked: ["When did you call the police?", "When did you send for help?",
    "How long did you wait before calling?", "When did you report it?",
    "How soon did you raise the alarm?"]
  before: ["I've no time to give you for that. If there's a report from me, your own people will have the hour on it."]
  confessed: ["I didn't do what I should have, when I should have. I know that."]
- asked: ["When did you get rid of it?", "When did you throw it away?", "When did you hide it?",
    "When did you clean it up?", "How soon did you dump it?"]
  before: ["I haven't been covering any tracks, so there's no time to give you."]
  confessed: ["Whatever I did afterwards, I did in a sort of fog. I couldn't put an hour to it."]
- asked: ["When did it get damaged?", "When did it break?", "How long has it been broken?",
    "When did that dent appear?", "Since when has it been like this?", "When did it stop working?"]
  before: ["I don't know when. I didn't notice."]
  confessed: ["If it looks to be from what I did, it very likely is. I wasn't stopping to inspect things."]
- asked: ["When did you hurt yourself?", "When did you get that cut?",
    "How long have you had that bruise?", "When did you get those scratches?",
    "When did you injure your hand?"]
  before: ["I'm not sure. I didn't notice at the time."]
  confessed: ["I didn't notice at the time. I've had worse things to think about than my own skin."]
- asked: ["When did you last have a drink?", "When did you start drinking?",
    "What time was your last drink?", "How long had you been drinking?",
    "When did you stop drinking?"]
  says: ["I don't keep a timetable of what I drink or don't. I'm clear-headed now, if that's your worry."]
- asked: ["How long has he been ill?", "When did she fall ill?", "Since when has he been unwell?",
    "When did she first feel poorly?", "How long had he been sick?"]
  says: ["I couldn't date it for you. A doctor would give you a better account of {his} health than I can."]
- asked: ["How long has he worked there?", "When did she start there?",
    "How long has he lived there?", "When did she first come here?", "How long has he been around?"]
  says: ["I don't know exactly how long."]
- asked: ["When did you realise what you'd done?", "When did it sink in?",
    "When did you start to regret it?", "When did you know you'd gone too far?",
    "When did you first feel guilty?"]
  before: ["There's been nothing to sink in, except that you seem to suspect me."]
  confessed: ["Almost at once, and then again every morning. I don't think it's finished sinking in."]
- asked: ["When were you born?", "What's your date of birth?", "What year were you born?",
    "When is your birthday?", "When exactly were you born?"]
  says: ["You should have my date of birth with my details."]
- asked: ["How late were you there?", "You were there till when?", "How late did you stop?",
    "Till what time were you there?", "And you remained until?", "til when did u hang about"]
  says: ["Until there was nothing more to stay for. I didn't make a night of it for its own sake."]
- asked: ["How late did it go on?", "When did it finish?", "And that went on till when?",
    "What time did it break up?", "When was it all over?", "when did they wrap"]
  says: ["I'm not sure what time it finished."]
- asked: ["What time did it begin?", "When did it get under way?", "What time was it due to start?",
    "At what hour did it commence?", "when did it kick off"]
  says: ["I'm not sure exactly what time it started."]
- asked: ["What time do you finish work?", "When does your shift end?", "You work till when?",
    "When do you knock off?", "ur on til when"]
  says: ["When the work's done, which is generally later than it's supposed to be."]
- asked: ["When is closing time?", "How late does it stay open?", "What time are you open till?",
    "When does the place shut?", "when do they stop serving"]
  says: ["The usual hours for that sort of place. It's no secret, anyone there will tell you."]
- asked: ["When did he come back?", "When did she come out again?", "What time did he return?",
    "When did she reappear?", "when did he get back in"]
  says: ["I don't know exactly. I didn't notice the time."]
- asked: ["When did he ring?", "What time did she call you?", "When did his message come?",
    "At what hour did she telephone?", "when'd he text u"]
  says: ["I didn't look at the time, I was attending to what {he} had to say. I expect it could be traced."]
- asked: ["When did you ring him?", "What time did you call her?", "When did you send the message?",
    "When did you write to him?", "when'd u message her"]
  says: ["I can't remember exactly when."]
- asked: ["How long was it left unattended?", "How long did it stand unlocked?",
    "For what period was nobody watching it?", "How long was it out of your sight?",
    "unattended for how long"]
  says: ["I don't know how long. I wasn't timing it."]
- asked: ["How long was the power off?", "How long did the noise last?", "How long was it out for?",
    "For roughly how many minutes did it go on?", "how long did that last"]
  says: ["I'm not sure how long. I didn't time it."]
- asked: ["How long did the quarrel last?", "How long were you two arguing?",
    "How long did the row go on?", "How long were you at it with him?", "how long was the fight"]
  says: ["Not long, I think. I wasn't timing it."]
- asked: ["When was it arranged?", "How far in advance was it booked?", "When was it all set up?",
    "When did you make the appointment?", "when did u book it"]
  says: ["I can't remember exactly when."]
- asked: ["When did the money change hands?", "When were you paid?",
    "When did he hand over the cash?", "When did the payment come through?",
    "when did she drop the money off"]
  says: ["I couldn't give you the date from memory."]
- asked: ["When do you get paid?", "What day is payday?", "When do your wages come?",
    "How often are you paid?", "when does ur salary land"]
  says: ["At the usual time. It'll be on record."]
- asked: ["When was it last checked?", "When was it last changed?",
    "When did you last have it serviced?", "When was it last inspected?", "when did u last fill it"]
  says: ["Not so long ago that it was worrying me. It gets seen to when it needs it."]
- asked: ["When was the last time you did it?", "When was the last one?",
    "When did it last happen?", "How recently have you done that?", "when was the most recent time"]
  before: ["If you mean something I shouldn't have, I don't accept there was a first time."]
  confessed: ["Recently enough that I can't call it the past."]
- asked: ["When did you arrive in town?", "When did you move to this country?",
    "How long have you been in these parts?", "When did you first come here?",
    "when'd you blow into town"]
  says: ["I couldn't give you the exact date."]
- asked: ["When did you leave that job?", "When did you resign?", "When did you give it up?",
    "How long since you stopped working there?", "when did u quit"]
  says: ["I couldn't give you the exact date offhand."]
- asked: ["When did she move out?", "When did he leave for good?", "How long has she been gone?",
    "When did he stop working there?", "when did she sling her hook"]
  says: ["I couldn't give you the exact date."]
- asked: ["When did you change it?", "When did you switch over?", "When was the change made?",
    "How long ago did you alter the arrangement?", "when'd u swap"]
  says: ["I can't remember exactly when."]
- asked: ["When did you first smell a rat?", "When did you start to have doubts?",
    "When did you sense something was wrong?", "At what point did you become uneasy?",
    "when did u twig"]
  before: ["There wasn't one moment. It's only looking back that things seem to add up."]
  confessed: ["Sooner than I let on, even to myself."]
- asked: ["When did the rumours start?", "How long have people been talking?",
    "When did the gossip begin?", "How long has that story been going round?",
    "when did word get out"]
  says: ["I don't know when they started."]
- asked: ["How long were you going to let him take the blame?",
    "How long would you have kept quiet?", "When were you going to clear her name?",
    "How long would you have let them suffer for it?", "how long were u gonna let it run"]
  before: ["You speak as though it were in my hands. Finding the right person is your job."]
  confessed: ["I kept saying one more day. I'd like to think I'd have spoken, but I hadn't yet."]
- asked: ["When was that taken?", "When was that written?", "How old is that picture?",
    "What date is that from?", "when's that from"]
  says: ["I'd not put a date on it just by looking. If you've a date for it, I'll go by yours."]
- asked: ["When did you find it?", "When did you come across it?", "When did you discover it?",
    "When did it turn up?"]
  before: ["Only a little while before I spoke of it. I didn't sit on it."]
  confessed: ["Earlier than I let on. I'd had time to think what to do."]
- asked: ["When did you learn that he had done that?", "When did you hear what he meant to do?",
    "When did you find out about his plans?", "When did you learn what she had decided?"]
  says: ["Not long before all this. It hadn't had time to settle."]
- asked: ["When did he ask you?", "When did he ask you to cover for him?",
    "When did she put it to you?", "When did he come to you about it?",
    "When did he put this to you?"]
  says: ["Not long before all this. I can't give you the exact time."]
- asked: ["When did you set it up?", "When did you open the account?",
    "When did you start the company?", "When did you put it all in place?"]
  before: ["Anything I've set up was done openly, and the date will be on the papers."]
  confessed: ["Shortly before I first made use of it. The papers will give you the day."]
- asked: ["When does he take his break?", "What time is the tea break?",
    "When does the guard do his rounds?", "What time is his break?"]
  says: ["Much the same time every day. Anyone who's about the place gets to know it."]
- asked: ["How long have you been stealing?", "How long have you been robbing them?",
    "How long have you been helping yourself?", "How long have you been at it?"]
  before: ["You're taking it that I have. I don't accept that."]
  confessed: ["Since the first time I found I could. I always meant it to be the last."]
- asked: ["When did you think up that story?", "When did you invent that?",
    "When did you decide what to tell us?", "when did you come up with the alibi"]
  before: ["I didn't think anything up. I've told you what I remember."]
  confessed: ["When I realised there would be questions."]
- asked: ["When did you find out who it was?", "When did you learn who had been hurt?",
    "When did you hear the name?", "when did you realise it was her"]
  before: ["When people started talking about it. I can't give you a time."]
- asked: ["When did you find out how much you had?", "When did you count it?",
    "When did you see how much there was?", "when did you add it up"]
  confessed: ["I can't remember exactly when."]
- asked: ["When do you think he put it in?", "When could she have done that?",
    "When would he have had the chance?", "when do you suppose it was put there"]
  before: ["I don't know. I'd only be guessing."]
- asked: ["When were you going to tell him?", "When did you plan to tell her?",
    "When were you going to break it to them?", "when would you have let him know"]
  says: ["I hadn't decided when."]
- asked: ["Since when does that involve such a thing?", "Since when is that part of it?",
    "Since when was that your job?", "since when do you do that"]
  says: ["I couldn't tell you since when. I'm not sure what you're getting at."]
- asked: ["When did he make that one?", "When did she write it?", "When was it drawn up?",
    "when did he sign that"]
  says: ["I couldn't give you the date from memory."]
- asked: ["When was that?", "When would that have been?", "When was this exactly?",
    "when abouts was that"]
  says: ["I couldn't give you the exact day."]
- asked: ["When did you last get a rise?", "When did your pay last go up?",
    "When were you last promoted?", "when was your last pay increase"]
  says: ["I can't remember exactly when."]
- asked: ["When did you take that policy out?", "When did you insure it?",
    "When was the cover increased?", "when did the insurance start"]
  says: ["I couldn't give you the date. It'll be on the paperwork."]
- asked: ["At what point would you have stopped?", "When would it have ended?",
    "When were you going to stop?", "how long would you have kept it up"]
  confessed: ["I don't know. I hadn't thought about where it would end."]
- asked: ["When did you realise you were mistaken?", "When did you know you'd made a mistake?",
    "When did you see you'd been wrong?", "when did you wish you hadn't"]
  confessed: ["Almost straight away."]
- asked: ["How long did you work there?", "How long were you employed there?",
    "How long were you in that job?", "How long did you work for him?"]
  says: ["A good few years."]
- asked: ["When did you take the money?", "When did you lend him the money?",
    "When did you borrow it?", "When did you give her the money?"]
  says: ["It was a while back now. I'd have to look up the dates."]
- asked: ["When did you ask him for it?", "When did you ask her for the money?",
    "When did you raise it with him?"]
  says: ["Not long before all this happened."]
- asked: ["When was it going to happen?", "When was the bank going to foreclose?",
    "When was he going to do it?", "When does it fall due?", "When did they want it by?"]
  says: ["Soon. There wasn't much time left."]
