- asked: ["Where is it kept?", "Where do you keep it?", "Where is it normally stored?",
    "Where does it live?", "Where is it usually put?", "Where would it normally be?"]
  says: ["In its usual place, as far as I know."]
- asked: ["Where is the key kept?", "Where do you keep your keys?", "Where's the spare key?",
    "Where is the safe key normally kept?", "Where do the keys hang?", "Where does the key live?"]
  says: ["With the other keys, in the usual place."]
- asked: ["Where is the money kept?", "Where's the cash normally kept overnight?",
    "Where do you keep your money?", "Where are the takings put?",
    "Where are the valuables stored?"]
  says: ["Put away out of sight, as you'd expect. It always seemed safe enough."]
- asked: ["Where is it now?", "Where are they now?", "Where would I find it now?",
    "Where has it got to?", "Where did it end up?", "Where is it at this moment?"]
  before: ["Where it usually is, I suppose, unless somebody's moved it."]
  confessed: ["Where I left it, unless somebody's moved it. I'll show your people."]
- asked: ["Where's the money now?", "Where did the money go?", "Where has the cash gone?",
    "Where's the rest of the money?", "Where did all that money end up?", "Where is the money?",
    "Where's the cash?"]
  before: ["If money's gone astray, I can't lead you to it. I only wish I could."]
  confessed: ["Whatever's left of it, you can have. I'll show your people where."]
- asked: ["Where did you hide it?", "Where have you stashed it?",
    "Where did you put it afterwards?", "Where are you hiding it?"]
  before: ["I haven't hidden anything, so there's no hiding place to show you."]
  confessed: ["Somewhere I thought nobody would look. I'll show your people the place."]
- asked: ["Where did you get rid of it?", "Where did you throw it?", "Where did you dump it?",
    "Where did you dispose of them?", "Where did you ditch the weapon?"]
  before: ["I've had nothing to get rid of. You're taking a good deal for granted."]
  confessed: ["The first place that seemed out of the way. Take me back and I'll point it out."]
- asked: ["Where's the weapon?", "Where is the knife?", "Where's the gun now?",
    "Where will we find the murder weapon?", "Where is the thing you hit him with?"]
  before: ["I've no weapon to show you. You're asking the wrong person."]
  confessed: ["Wherever I put it down afterwards. I'll help your people look, but I don't want to see it."]
- asked: ["Where's your car now?", "Where's the car right now?", "Where is the van at the moment?",
    "Where can we find your car?", "Where have you left the car?", "Where is it parked now?"]
  says: ["Where it was last parked, unless your people have moved it."]
- asked: ["Where do you park?", "Where was your car that night?", "Where did you leave the car?",
    "Where was it parked?", "Where do you keep the car?", "Where was the van?",
    "Where was your car all this time?", "Where was the car?", "Where was your van that night?"]
  says: ["Where I'd left it, as far as I know."]
- asked: ["Where did you get it?", "Where did it come from?", "Where did you come by that?",
    "Where did you get it from?", "Where did you get the key?", "Where did you get hold of it?",
    "Where's it from?"]
  before: ["I couldn't tell you now where it came from."]
  confessed: ["It was there to hand. I didn't have to go far for it."]
- asked: ["Where did you buy it?", "Which shop did you get it from?", "Where was it bought?",
    "Where did you purchase them?", "Where do you get it from?"]
  says: ["I can't remember where, offhand."]
- asked: ["Where did the money come from?", "Where did you get the money?",
    "Where did you find that kind of cash?", "Where does your money come from?",
    "Where did you get the funds?", "Where did you get the money from?",
    "Where does someone like you get that much money?"]
  before: ["What I have, I've got together a bit at a time, like anyone else."]
  confessed: ["I scraped it together. It was everything I could lay my hands on."]
- asked: ["Where would someone get that?", "Where could you get hold of poison?",
    "Where can you buy such a thing?", "Where would anyone find one?",
    "Where does one get that stuff?"]
  before: ["I don't know. I'm not the one to ask."]
  confessed: ["It's less trouble than you'd hope. Most things are, once you're set on them."]
- asked: ["Where did you leave it?", "Where did you put it?", "Where did you last have it?",
    "Where did you set it down?", "Where did you last see it?"]
  says: ["I can't remember where I put it."]
- asked: ["Where did you lose it?", "Where did you drop it?", "Where do you think you mislaid it?",
    "Where did it go missing?", "Where could you have left it behind?"]
  says: ["I don't know where. I didn't notice at the time."]
- asked: ["Where was it found?", "Where was the body?", "Where did they find him?",
    "Where was she lying?", "Where was it discovered?"]
  says: ["I couldn't tell you exactly. Your people will know."]
- asked: ["Where are the clothes you wore?", "Where's the coat you had on?",
    "Where are your shoes from that night?", "Where are your gloves?",
    "Where's what you were wearing?"]
  says: ["With the rest of my things, I should think. I don't keep track of what I wore which day."]
- asked: ["Where's your phone?", "Where was your phone that night?",
    "Where did you leave your mobile?", "Where is your phone now?",
    "Where did you have your phone?"]
  says: ["It's generally somewhere near me. I don't give it a thought until I want it."]
- asked: ["Where's the receipt?", "Where's your ticket?", "Where is the paperwork?",
    "Where are the records?", "Where's the letter now?", "Where are the documents?"]
  says: ["In among the other papers, if it's been kept. Your people are welcome to look."]
- asked: ["Where's your proof?", "Where's the evidence for that?", "Where can I check that?",
    "Where would I confirm it?", "Where's anything to back that up?"]
  before: ["I didn't go about collecting proof. You've my word, and you're welcome to test it."]
  confessed: ["You've my own word against myself. I'd hardly make that up."]
- asked: ["Where was he?", "Where was she at the time?", "Where was he that night?",
    "Where was she while this was going on?", "Where had he been?", "Where was she all evening?"]
  says: ["I don't know. I wasn't keeping track of {him}."]
- asked: ["Where did he go?", "Where did she go afterwards?", "Where did he head next?",
    "Where did she go after that?", "Where did he disappear to?", "Which way did she go?"]
  says: ["I didn't follow {him}, so I couldn't say where {he} ended up."]
- asked: ["Where was he going?", "Where was she heading?", "Where was he off to?",
    "Where was she on her way to?", "Where did he mean to go?"]
  says: ["I don't know where {he} meant to go."]
- asked: ["Where had he come from?", "Where was she coming from?",
    "Which direction did he come from?", "Where had she been before that?",
    "Where did he appear from?"]
  says: ["I couldn't say where {he} started out. I wasn't watching for {him}."]
- asked: ["Where is he now?", "Where can I find her?", "Where's he got to?",
    "Where is she at the moment?", "Where is he hiding?", "Where's she staying?"]
  says: ["I don't know where {he} might be just now."]
- asked: ["Where does he live?", "What's her address?", "Where is his house?",
    "Whereabouts does she live?", "Where did he live?"]
  says: ["I couldn't give you the address offhand."]
- asked: ["Where is he from?", "Where does she come from?", "Where did he grow up?",
    "Where was she before she came here?", "Where are his people from?"]
  says: ["I couldn't give you {his} history. It's not something I ever went into."]
- asked: ["Where does he work?", "Where is she employed?", "Where did he work before?",
    "Where's her place of work?", "Where does he earn his living?"]
  says: ["The same place as ever, the last I knew. I never heard of {him} changing."]
- asked: ["Where was everyone else?", "Where were the others?", "Where were the rest of them?",
    "Where had everybody gone?", "Where were the other guests?", "Where were the staff?"]
  says: ["I don't know. I wasn't keeping track of them."]
- asked: ["Where was your wife?", "Where was your husband that night?", "Where was your family?",
    "Where were your children at the time?", "Where was your partner?"]
  says: ["I can only answer for where I was myself."]
- asked: ["Where were you standing?", "Where exactly were you sitting?",
    "Whereabouts in the room were you?", "Where were you in relation to him?",
    "Which side were you on?"]
  says: ["I can't remember exactly where I was standing."]
- asked: ["Where was he standing?", "Where was she sitting?", "Whereabouts in the room was he?",
    "Where exactly did you see her?", "Which side was he on?"]
  says: ["I can't remember exactly where."]
- asked: ["Where were you going?", "Where were you heading?", "Where were you off to?",
    "Where were you on your way to?", "Where were you making for?"]
  before: ["Nowhere special."]
  confessed: ["I'm not sure. I wasn't thinking clearly."]
- asked: ["Where had you been driving from?", "Where were you coming from?",
    "Where had you come from?", "Where did you set out from?", "Where had you been before that?"]
  says: ["Nowhere out of my usual round. I'm a creature of habit, on the whole."]
- asked: ["Where else did you go?", "Where did you stop on the way?", "Where else have you been?",
    "Where did you go in between?", "Where did you call in?"]
  says: ["There's nowhere else I can think to add. I'm not a great one for detours."]
- asked: ["Where were you going to run?", "Where did you plan to go?", "Where would you have gone?",
    "Where were you going to escape to?", "Where did you mean to take it?"]
  before: ["I'm not running anywhere. I'm sitting here answering you, aren't I?"]
  confessed: ["I hadn't thought of anywhere."]
- asked: ["Where did you meet him?", "Where did you two first meet?", "Where do you know her from?",
    "Where did you come across him?", "Where did you get to know her?"]
  says: ["I can't remember exactly where."]
- asked: ["Where did you hear that?", "Where did you learn that?", "Where did you get that idea?",
    "Where did you pick that up?", "Where did you read that?"]
  says: ["I can't remember where I heard it."]
- asked: ["Where do you live?", "What's your address?", "Where's home?", "Whereabouts do you live?",
    "Where are you staying?", "Where can we reach you?"]
  says: ["You have my address with my particulars. I'm not hard to find."]
- asked: ["Where are you from?", "Where did you grow up?", "Where were you born?",
    "Where do you come from originally?", "Where did you live before?"]
  says: ["A small, ordinary sort of place. I've been here long enough to call this home."]
- asked: ["Where do you usually go?", "Where do you spend your evenings?", "Where do you drink?",
    "Where do you go in your free time?", "Where do you normally go out?"]
  says: ["The same few places, when I go anywhere. I'm not very adventurous."]
- asked: ["Where exactly is that place?", "Whereabouts is it?", "Where would I find that place?",
    "Where is it from here?", "Whereabouts is that place?"]
  says: ["It's not far. I can show you on a map."]
- asked: ["Where did the noise come from?", "Where was the sound coming from?",
    "Which direction did the scream come from?", "Where was the shouting?",
    "Where did the bang come from?"]
  says: ["I couldn't tell where it came from."]
- asked: ["Where did you prepare it?", "Where did you get it ready?", "Where did you mix it?",
    "Where did you make it?", "Where did you plan it?"]
  before: ["I've not been cooking anything up in secret, if that's what you mean."]
  confessed: ["Wherever I could get a few minutes to myself. It didn't take any special place."]
- asked: ["Where did you work before?", "Where were you working before you joined them?",
    "Where was your last job?", "Where did you practise before this?",
    "Where were you employed previously?"]
  says: ["A few places. Nowhere special."]
- asked: ["Where did you train?", "Where did you study?", "Where did you learn your trade?",
    "Where did you go to school?", "Where did you qualify?"]
  says: ["Nowhere grand. Most of what I know I learned afterwards, by doing it."]
- asked: ["Where will you go now?", "Where are you going to live now?",
    "Where will you go after this?", "Where shall you go when it's all over?",
    "Where will you stay?"]
  before: ["Somewhere I can shut the door and sleep. I've not looked further ahead than that."]
  confessed: ["Wherever you send me, I should think. It's out of my hands now."]
- asked: ["Where can I find you if I need you?", "Where will you be if I need you again?",
    "Where does one find you out of hours?", "Where do I get hold of you?",
    "Where will you be for the next few days?"]
  before: ["At the address your people have for me. I'm not going anywhere."]
  confessed: ["I doubt you'll have far to look. I'm not going to run."]
- asked: ["Where were you when you found out?", "Where were you when you heard the news?",
    "Where were you when they told you?", "Where did the news reach you?",
    "Where were you when you first heard of it?"]
  before: ["I can't remember exactly. It was a shock."]
  confessed: ["I didn't need to find out. I already knew."]
- asked: ["Where exactly was he lying?", "Where did she fall?", "Whereabouts was he on the floor?",
    "Where did he land?"]
  says: ["Where your people will have it marked down. Go by that, because I don't care to picture it."]
- asked: ["Where did you hit it?", "Whereabouts did you hit him?", "Where did the blow land?",
    "Where did you strike her?", "Where did you make contact?"]
  before: ["I haven't said I hit anything."]
  confessed: ["I'm not sure. It all happened too quickly."]
- asked: ["Where did you take it?", "Where did you carry it to?", "Where was it taken?",
    "Where did you move it to?", "Where did you go with it?"]
  before: ["I've not been spiriting things away, if that's the idea."]
  confessed: ["Straight off with me, out of sight. I didn't want to be seen with it."]
- asked: ["Where was it sent?", "Where was the parcel going?", "Where was it delivered?",
    "What address did it go to?", "Where was it posted to?"]
  says: ["Wherever it was addressed. I don't carry addresses in my head, but whoever handled it should have a note."]
- asked: ["Where did the handover happen?", "Where did you hand it over?",
    "Where did you make the exchange?", "Where was the drop?", "Where did the money change hands?"]
  before: ["I don't know about any handover."]
  confessed: ["Nowhere special. I can show you, if you want."]
- asked: ["Where did you make the call from?", "Where were you ringing from?",
    "Where was the call made?", "Where were you when you phoned?",
    "Where did you send the message from?"]
  says: ["Wherever I happened to be. I don't go anywhere special to get hold of people."]
- asked: ["Where did you eat?", "Where did you dine?", "Where did you have lunch?",
    "Where did you get your supper?", "Where did you get the food?"]
  says: ["Nowhere fancy. I eat wherever's nearest when I notice I'm hungry."]
- asked: ["Where did you spend it?", "Where does one spend that kind of money?",
    "Where did it all go?", "Where has all that money gone?", "Where do your wages go?"]
  says: ["I couldn't tell you exactly where it went."]
- asked: ["Where are the cameras?", "Where do the cameras point?",
    "Where do the security lights point?", "Where's the alarm fitted?", "Whereabouts is the CCTV?"]
  says: ["Anything of that sort would be near the ways in and out. I don't go about looking up at the walls."]
- asked: ["Where does that door lead?", "Where does the passage go?", "Where does it come out?",
    "Where do the stairs lead?", "Where does that path go?"]
  says: ["Only through to the next part of the place. Walk it yourself and you'll see there's no mystery."]
- asked: ["Where is it in relation to the door?", "Where does it stand in relation to the house?",
    "Whereabouts in the room is it?", "Where's the safe situated?",
    "Where is it from the entrance?"]
  says: ["Not far in, and off to one side. It's easier to point to than to describe."]
- asked: ["Where's the switch?", "Where is the stopcock?", "Where's the fuse box?",
    "Where do you turn it off?", "Where are the controls?"]
  says: ["Tucked out of the way, as those things always are. Follow the wall and you'll come to it."]
- asked: ["Where did he keep it?", "Where does she keep her papers?",
    "Where did he keep his notes?", "Where does he put his glasses?",
    "Where did she store her things?"]
  says: ["I don't know exactly. Somewhere among {his} own things."]
- asked: ["Where did he get it?", "Where did she get that from?", "Where on earth did he find one?",
    "Where did she buy it?", "Where would he have got hold of it?"]
  says: ["Wherever anyone would, I suppose. I never asked {him}, it would've seemed nosy."]
- asked: ["Where did they take you?", "Where were you taken?", "Where did they carry you?",
    "Where did he drive you?", "Where did she lead you?"]
  says: ["No great distance, or it didn't feel it. I let myself be steered and didn't look about much."]
- asked: ["Where's your pass now?", "Where's your ID card?", "Where are your keys now?",
    "Where's your badge?", "Where's your bag now?"]
  says: ["With the rest of my things, unless your people have been through them."]
- asked: ["Where are you travelling to?", "Where were you planning to travel?",
    "Where was the ticket for?", "Where are you going on holiday?", "Where's the trip to?"]
  before: ["Nowhere, until this is cleared up. A change of air was as much as I ever had in mind."]
  confessed: ["Nowhere, now. Any idea I had of getting away is finished."]
- asked: ["Where did you pour it?", "Where did you tip it out?", "Where did you empty it?",
    "Whereabouts did you spill it?", "Where did you splash it?"]
  before: ["I've not poured anything anywhere it shouldn't go."]
  confessed: ["Where your people will have found the traces. I wasn't being neat about it."]
- asked: ["Where did he finish?", "Where did she come in the race?", "Where was he placed?",
    "Where did they end up in the results?", "Where did she rank?"]
  says: ["About where people expected, I think. The exact placing will be on record."]
- asked: ["Where did he get the money?", "Where did her money come from?",
    "Where would he find that sort of cash?", "Where does she get her income?",
    "Where did he raise the funds?"]
  says: ["Out of {his} own pocket, I always assumed. It's not a thing you ask people to their face."]
- asked: ["Where did you find it?", "Where was it when you found it?",
    "Where did you come across it?", "Where exactly did you discover it?"]
  before: ["In among some other things. I came on it by chance."]
  confessed: ["There was no lucky find about it. I knew just where to put my hand."]
- asked: ["Where would you have lived?", "Where would you have gone instead?",
    "Where would you have ended up?", "Where else could you have gone to live?"]
  says: ["Some rented room, I suppose, if I could find one. I didn't like to think about it."]
- asked: ["Where did the payments go?", "Where was the money paid in?",
    "Where did the money end up?", "Where did the funds go to?"]
  before: ["Where the paperwork says, so far as I know. The bank could follow it for you."]
  confessed: ["To me, in the end, by a roundabout way. I'll help you trace it."]
- asked: ["Where's the copy now?", "Where are the copies?", "Where is the spare key now?",
    "Where's the duplicate?"]
  before: ["If there's another, I haven't got it to show you."]
  confessed: ["Put away where I thought it wouldn't be noticed. I'll show your people."]
- asked: ["Where is the original?", "Where's the real one?", "Where is the genuine one now?",
    "Where did the original go?"]
  before: ["I know of only the one. If there's another, I'd like to see it."]
  confessed: ["Out of the way, where it couldn't contradict me. I'll put it all in my statement."]
- asked: ["Where did you keep it in the meantime?", "Where did you keep it until then?",
    "Where did you store it afterwards?", "Where was it all that time?",
    "Where did you keep it overnight?", "Where did you keep it?", "Where was it in the meantime?"]
  before: ["I've had nothing to keep anywhere that I shouldn't."]
  confessed: ["Out of sight, where I thought nobody would look. I can show your people."]
- asked: ["Where do you suppose it was hidden?", "Where would someone hide it?",
    "Where do you think it is now?", "where should we be looking"]
  before: ["I don't know. I'd only be guessing."]
- asked: ["Whereabouts would my officers find them?", "Where exactly should we search?",
    "Where will we find it?", "whereabouts did you put them"]
  before: ["I can't tell you where to look."]
  confessed: ["It's easier to show you. Take me there and I will."]
- asked: ["If you were the thief, where would you take them?", "Where would a thief sell it?",
    "Where would you get rid of something like that?", "where could someone fence it"]
  before: ["I've no idea. I didn't do this."]
- asked: ["Where did you think he was?", "Where did you suppose she had gone?",
    "Where did you assume he'd be?", "where did you expect her to be"]
  says: ["I hadn't really thought about where."]
- asked: ["Where will they meet now?", "Where will they go now?", "Where will everyone work now?",
    "where are they supposed to go after this"]
  says: ["I don't know. I don't think it's been decided."]
- asked: ["Where did you get them?", "Where did they come from?", "Where did you get those from?",
    "Where did the envelopes come from?"]
  before: ["I couldn't tell you now where they came from."]
  confessed: ["They were there to hand. I didn't have to go far for them."]
