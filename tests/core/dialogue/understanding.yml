# Short dialogues, scored by test_understanding.py. `pytest -s` prints the misses.
# Model-labelled. Never copy a row into data/: the reader must not be trained on its own test.
#
#   turns    what the interviewer says; only the last reply is judged
#   case     a shipped case, the painting unless given; mode is honest unless given
#   has      phrases that the reply must hold, in order, with commas between; "a|b" is either
#   lacks    phrases that it must not hold
#   agrees   true or false for a yes or a no in its first sentence
#   act      what the reply does, "answer" unless given

each role can be asked for:
  - {turns: ["Where did you buy the gun?"], has: pub}
  - {turns: ["When did you buy the gun?"], has: "Monday, noon"}
  - {turns: ["Who did you sell the painting to?"], has: David Turner, lacks: James}
  - {turns: ["What did you drink?"], has: coffee}
  - {turns: ["Why did you buy the gun?"], has: to question}
  - {turns: ["How did you travel to Pacific City?"], has: train}
  - {turns: ["What were you doing on Thursday at noon?"], has: sold|selling}
  - {turns: ["Who was with you on Monday at 12:30 pm?"], has: James}

yes needs every condition:
  - {turns: ["Did you buy a gun at the pub on Monday?"], agrees: true}
  - {turns: ["Did you buy a gun at the park?"], agrees: false}
  - {turns: ["Did you buy a gun on Tuesday?"], agrees: false}
  - {turns: ["Were you in Pacific City on Thursday at noon?"], agrees: true}
  - {turns: ["Were you at the mall on Monday at 10:15 am?"], agrees: true}
  - {turns: ["Were you alone on Wednesday at 4:15 am?"], agrees: true}
  - {turns: ["Were you alone on Thursday at noon?"], has: David, agrees: false}
  - {turns: ["Did you meet anyone on Wednesday evening?"], has: James, agrees: true}
  - {turns: ["Did you meet anyone on Thursday evening?"], agrees: false}
  - {turns: ["Did you buy something at the pub?"], has: gun, agrees: true}
  - {turns: ["Did you sell anything on Monday?"], agrees: false}

knowledge:
  - {turns: ["Where is the gallery?"], has: mall}
  - {turns: ["Who is David Turner?"], has: collector}
  - {turns: ["Where does David live?"], has: Pacific City}
  - {turns: ["How do you know James?"], has: school}
  - {turns: ["What is the painting worth?"], has: three thousand}
  - {turns: ["How far is Pacific City?"], has: four hours}
  - {turns: ["Do you have any debts?"], has: rent}
  - {turns: ["What are you called?"], has: Peter Sanders}

negative tag and declarative questions:
  - {turns: ["Didn't you buy a gun?"], agrees: true}
  - {turns: ["You sold the painting, didn't you?"], agrees: true}
  - {turns: ["You sold the gun, didn't you?"], agrees: false}
  - {turns: ["You didn't go to the park, did you?"], has: there, lacks: "didn't, wasn't"}
  - {turns: ["So you bought the gun from James."], agrees: true}
  - {turns: ["You were at the park on Monday?"], agrees: false}
  - {turns: ["You bought a gun, right?"], agrees: true}

preambles and indirect requests:
  - {turns: ["We know you bought a gun. Where did you get it?"], has: pub}
  - {turns: ["You were seen in the alley on Tuesday. Who was with you?"], has: delivery guy}
  - {turns: ["Could you tell me where you sold the painting?"], has: park}
  - {turns: ["I'd like to know who sold you the gun."], has: James}
  - {turns: ["I wonder whether you took a train on Thursday."], agrees: true}
  - {turns: ["Do you remember when you drank the coffee?"], has: Monday}

an account is in order:
  - {turns: ["Tell me about James."], has: friend|seller}
  - {turns: ["Tell me about the sale."], has: "sold, David"}
  - {turns: ["Walk me through Monday morning."], has: "coffee, listened in, looked up"}
  - {turns: ["Take me through Wednesday evening."], has: "talked, number, called", lacks: stole}

alternatives and two questions at once:
  - {turns: ["Did you sell the painting to James or David?"], has: David, lacks: James}
  - {turns: ["Did you buy the gun on Monday or Tuesday?"], has: Monday, lacks: Tuesday|August 4th}
  - {turns: ["Were you at home or at the pub on Wednesday at 8:15 pm?"], has: pub, lacks: home}
  - {turns: ["Did you buy or steal the painting?"], has: stole, lacks: bought}
  - {turns: ["Where and when did you buy the gun?"], has: "pub, Monday"}
  - {turns: ["Who sold you the gun, and why did you buy it?"], has: "James, to question"}
  - {turns: ["Where did you drink coffee? Who bought the painting?"], has: "coffee shop, David"}

a false premise is corrected:
  - {turns: ["Why did you sell the painting to James?"], has: David, act: answer|unknown}
  - {turns: ["When did you buy the gun from David?"], has: didn't|never, act: answer|unknown}
  - {turns: ["Why were you at the park on Monday?"], has: "wasn't|no", act: answer|unknown}
  - {turns: ["Who did you sell the gun to?"], has: "didn't|never, gun", act: answer|unknown}

other subjects and converse verbs:
  - {turns: ["Did James give you David's number?"], agrees: true}
  - {turns: ["Did James sell you a gun?"], agrees: true}
  - {turns: ["Did David sell you a gun?"], agrees: false}
  - {turns: ["Did James buy a gun from you?"], agrees: false}
  - {turns: ["Did David buy the painting from you?"], agrees: true}
  - {turns: ["Who bought the painting?"], has: David}
  - {turns: ["Did James steal the painting?"], agrees: false}
  - {turns: ["Did the delivery guy follow you?"], agrees: false}
  - {turns: ["When did the delivery arrive?"], has: "Tuesday, 4 pm"}

a word with several parts to play:
  - {turns: ["What did you buy from James?"], has: gun}
  - {turns: ["What did you do with the gun?"], has: threatened, lacks: painting}
  - {turns: ["Who did you intimidate with the gun?"], has: delivery guy, lacks: James}
  - {turns: ["Where did you get the gun?"], has: pub, lacks: alley}
  - {turns: ["Where did you get the painting?"], has: gallery, lacks: park}
  - {turns: ["When was the robbery?"], has: "Wednesday, 4 am"}
  - {turns: ["Where did the sale take place?"], has: park}

courtesies:
  - {turns: ["Good morning."], act: social}
  - {turns: ["Thanks a lot."], act: social}
  - {turns: ["How are you today?"], act: social}

it him there and then:
  - {turns: ["Did you buy a gun?", "Where did you buy it?"], has: pub}
  - {turns: ["Who is David?", "Where did you meet him?"], has: park}
  - {turns: ["Where were you on Monday at 12:30 pm?", "What did you buy there?"], has: gun}
  - {turns: ["When did you sell the painting?", "Who was with you then?"], has: David}
  - {turns: ["Did you steal the painting?", "Who bought it?"], has: David}

a pronoun goes by kind gender and recency in the words of both:
  - {turns: ["Who bought the painting?", "Where does he live?"], has: Pacific City}
  - {turns: ["What did you buy from James?", "Why did you buy it?"], has: to question}
  - {turns: ["Who is James?", "Who is David?", "Where does he live?"], has: Pacific City}
  - {turns: ["Who is the gallery owner?", "Who is James?", "How do you know her?"], has: by sight}
  - {turns: ["Who is James?", "Who is the gallery owner?", "How do you know him?"], has: school}
  - {turns: ["Did you buy a gun from James?", "Where does he live?"], has: Rose Town}
  - {turns: ["Did you buy a gun?", "Thank you.", "Where did you buy it?"], has: pub}

bare follow ups:
  - {turns: ["Did you buy a gun?", "Why?"], has: to question}
  - {turns: ["Did you buy a gun?", "Where?"], has: pub}
  - {turns: ["Did you buy a gun?", "When?"], has: Monday}
  - {turns: ["Did you buy a gun?", "From whom?"], has: James}
  - {turns: ["Where were you on Monday at 12:30 pm?", "Who with?"], has: James}
  - {turns: ["Where were you on Monday at 12:30 pm?", "For how long?"], has: an hour}
  - {turns: ["Did you sell the painting?", "Why?"], has: to get paid}
  - {turns: ["Did you sell the painting?", "Why?", "Why?"], has: rent}

ellipsis:
  - {turns: ["Where were you on Monday at 12:30 pm?", "And on Tuesday?"], has: mall, lacks: pub}
  - {turns: ["Where were you on Monday at 12:30 pm?", "And at 10:15 am?"], has: coffee shop}
  - {turns: ["Where does James live?", "What about David?"], has: Pacific City}
  - {turns: ["Did you sell the painting?", "And the gun?"], agrees: false}
  - {turns: ["Were you at the pub on Tuesday?", "And Wednesday?"], agrees: true}

repair:
  - {turns: ["Where were you on the 4th at 4:15 am?", "No, I meant the 5th."], has: gallery}
  - {turns: ["Where does James live?", "Sorry, I mean David."], has: Pacific City}
  - {turns: ["Where were you on Wednesday at 8:15 am?", "I meant pm."], has: pub}
  - {turns: ["Where were you on Monday at 12:30 pm?", "Say that again."], has: pub}
  - {turns: ["Where were you on Monday at 12:30 pm?", "What do you mean?"], has: pub}
  - {turns: ["Where were you on Monday at 12:30 pm?", "Say that again.", "Who with?"], has: James}

on the painting:
  - {turns: ["could u tell me where u went after u met james the second time"], has: home}
  - {turns: ["Who is David?", "How long were you with him, and where?"], has: "an hour, park"}
  - {turns: ["Did you buy a gun?", "Who did you threaten with it the next day?"], has: delivery guy}
  - {turns: ["Who is James?", "You saw him again after the robbery, didn't you?"], agrees: true}
  - {turns: ["Who is David?", "You met him before the robbery, didn't you?"], agrees: false}
  - turns: ["Where were you on Monday at 12:30 pm?", "When did you go there again?"]
    has: Wednesday
  - {turns: ["Apart from the gun, what did you buy?"], has: ticket, lacks: gun}
  - {turns: ["Who did you meet on Thursday?", "And the day before?"], has: James, lacks: David}

on the necklace:
  - {turns: ["Who delivered the necklace?"], has: delivery guy, case: necklace}
  - turns: ["Who delivered the necklace?", "Did you follow him?", "Why?"]
    has: where the necklace
    case: necklace
  - {turns: ["How long did you wait for the train?"], has: eight and a half hours, case: necklace}
  - {turns: ["Where were you at midnight on Saturday?"], has: station, case: necklace}
  - turns: ["When did you last meet Jaime, and what did he give you?"]
    has: "Saturday, number"
    case: necklace
  - {turns: ["What did you do right after the theft?"], has: looking up, case: necklace}
  - {turns: ["John sold you the necklace, didn't he?"], agrees: false, case: necklace}
  - turns: ["Was it Jaime or John who bought the necklace?"]
    has: John
    lacks: Jaime
    case: necklace
  - {turns: ["How much did the buyer pay you?"], has: eight thousand, case: necklace}
  - {turns: ["How many times were you in the alley?"], has: twice|two times, case: necklace}

roundabout questions:
  - {turns: ["Does the gun belong to you?"], agrees: true}
  - {turns: ["Are you old friends with James?"], agrees: true}
  - {turns: ["Did you go from home to the gallery?"], agrees: true}
  - {turns: ["Did you speak to David on the phone?"], agrees: true}
  - {turns: ["How do you get along with James?"], has: friend}
  - {turns: ["List all the things you bought on Monday."], has: gun}
  - {turns: ["What did you get from James on Monday?"], has: gun}
  - {turns: ["Was it Tuesday or Wednesday when you rang David?"], has: David, lacks: neither}
  - {turns: ["Was the gun lent to you, or did you buy it?"], has: bought}
  - {turns: ["Where were you on Wednesday at ten after four in the morning?"], has: gallery}
  - {turns: ["Did you buy a gun?", "Because?"], has: to question}
  - turns: ["Where were you on Monday at 10:20 am?", "What did you order?"]
    has: coffee
    lacks: gun
  - {turns: ["Where does David live?", "Were you there on Thursday?"], has: Pacific City}

every word counts:
  - {turns: ["Which weapons did you buy?"], has: gun, lacks: ticket}
  - {turns: ["Do you own a rifle?"], lacks: pistol, act: answer|unknown, agrees: false}
  - {turns: ["Did anyone go to Pacific City with you?"], agrees: false}
  - {turns: ["You bought the gun to hunt rabbits."], lacks: "yes", act: answer|unknown|clarify}
  - {turns: ["Where was the second meeting?"], has: alley, lacks: interrogated}

remarks ask nothing:
  - {turns: ["My name is Inspector Adeyemi."], lacks: Adeyemi, act: social}
  - {turns: ["If you own up you can go home."], act: social|fallback}
  - {turns: ["Did you buy a gun?", "Thanks, that's it."], lacks: gun, act: social}

a slip of one key is mended unless it names a thing:
  - {turns: ["What tine did you sell the painting?"], has: "11:30 am"}
  - {turns: ["When did you get hone on Thursday?"], has: "6:15 pm"}
  - {turns: ["Did you buy a bun?"], agrees: false}

which day an hour belongs to:
  - {turns: ["What were you doing at half past midnight on Wednesday?"], has: preparing}
  - {turns: ["Where were you on Wednesday from midnight to six?"], has: gallery}
  - {turns: ["Think back to Monday and tell me what you bought that day."], has: gun, lacks: ticket}
  - {turns: ["Where did you go from the pub on Monday?"], has: mall, lacks: pub}

two things in one sentence:
  - {turns: ["What did you steal and what is it worth?"], has: "painting, three thousand"}
  - {turns: ["Who has the painting now?"], has: David}
  - {turns: ["Day and place of the sale."], has: "Thursday, park"}
  - {turns: ["It is true, is it not, that you bought a gun?"], agrees: true}
  - {turns: ["You bought a gun, which is a serious matter."], agrees: true}
  - {turns: ["A witness says that sale happened on Monday."], agrees: false}

he does not answer what was not asked:
  - {turns: ["Did you buy a gun?", "Hmm. I'm not sure I believe you."], lacks: "yes", act: social}
  - {turns: ["Where does that woman live?"], lacks: I live, act: clarify|unknown}

a stock police question is not taken word for word:
  - {turns: ["How long have you lived in Rose Town?"], has: live, lacks: hours, act: answer|unknown}
  - {turns: ["What were you doing hanging round the mall on Tuesday?"], has: watching}
  - {turns: ["Will you allow us to search your house?"], lacks: didn't, act: social|answer}

he asks when there is nothing to refer to:
  - {turns: ["Why?"], act: clarify}
  - {turns: ["Where did you buy it?"], act: clarify}
  - {turns: ["Where does she live?"], act: clarify}
  - {turns: ["What did you do there?"], act: clarify}
  - {turns: ["Where were you then?"], act: clarify}
  - {turns: ["Who is James?", "Where does she live?"], act: clarify, lacks: Rose Town}

he asks which day or says which he takes it to be:
  - {turns: ["Where were you at 12:15 pm?"], act: clarify|answer, has: day|Wednesday}
  - {turns: ["What did you do in the afternoon?"], act: clarify|answer, has: day|Wednesday}
  - {turns: ["Where were you?"], act: clarify}

the answer to his own question completes the first:
  - {turns: ["Where were you at 12:15 pm?", "Thursday."], has: park, lacks: pub}
  - {turns: ["Where were you at 12:15 pm?", "The 3rd."], has: pub, lacks: park}
  - {turns: ["Where did you meet him?", "David."], has: park}
  - {turns: ["Where did you buy it?", "The gun."], has: pub}
  - {turns: ["Where is the station?"], act: clarify, has: "Rose Town, Pacific City"}
  - {turns: ["Where is the station?", "The second one."], has: Pacific City, lacks: Rose Town}
  - {turns: ["Where is the station?", "The Pacific City one."], has: Pacific City}
  - {turns: ["Where were you at 12:15 pm?", "Who is David?"], has: collector}

a word that he does not know is never dropped:
  - {turns: ["Who is Marguerite?"], act: unknown}
  - {turns: ["Where is the lighthouse?"], act: unknown}
  - {turns: ["When did you buy the trombone?"], act: unknown|answer, lacks: gun}
  - {turns: ["What did you buy at the casino?"], act: unknown|answer, lacks: ticket}
  - {turns: ["Where were you on Blursday at noon?"], act: unknown|clarify, lacks: "pub, park"}
  - {turns: ["Did you buy a gun from Marguerite?"], act: unknown|answer, agrees: false}
  - {turns: ["Did you sell the painting in Lisbon?"], act: unknown|answer, agrees: false}
  - {turns: ["Did you travel to Pacific City by helicopter?"], act: unknown|answer, agrees: false}

typos and no punctuation:
  - {turns: ["Wehre did you sell the paintnig?"], has: park}
  - {turns: ["where were you on wensday at 8:15pm"], has: pub}
  - {turns: ["Did you rob the galery?"], agrees: true}
  - {turns: ["Who is Davdi Turner?"], has: collector}
  - {turns: ["whats the painting worth"], has: three thousand}
  - {turns: ["WHO SOLD YOU THE GUN"], has: James}
  - {turns: ["you bought a gun didnt you"], agrees: true}
  - {turns: ["Didn’t you go to the Hog’s Head?"], agrees: true}

slang fillers and numbers as words:
  - {turns: ["did u nick the painting"], agrees: true}
  - {turns: ["where'd ya get the gun"], has: pub}
  - {turns: ["Um, so, like, where did you, uh, sell the painting?"], has: park}
  - {turns: ["Okay Peter, look, who sold you the gun, mate?"], has: James}
  - {turns: ["Where were you on August third at twelve thirty?"], has: pub}

parts of names and descriptions:
  - {turns: ["Where did you meet Turner?"], has: park}
  - {turns: ["Where did you meet Mr Miller?"], has: pub}
  - {turns: ["Who is Jimmy?"], has: friend|seller}
  - {turns: ["Did you follow your neighbour?"], has: followed him, agrees: true}
  - {turns: ["Where does the buyer live?"], has: Pacific City}
  - {turns: ["Where does the man who sold you the gun live?"], has: Rose Town}
  - {turns: ["Did you meet your friend on Monday?"], agrees: true}
  - {turns: ["Did you meet David Miller?"], act: answer|unknown, agrees: false}

everyday synonyms need no author:
  - {turns: ["Did you purchase a pistol?"], agrees: true, case: painting without synonyms}
  - {turns: ["Did you buy a weapon?"], agrees: true, case: painting without synonyms}
  - {turns: ["Did you threaten the delivery guy?"], agrees: true, case: painting without synonyms}
  - {turns: ["Did you speak with James?"], agrees: true, case: painting without synonyms}
  - {turns: ["Were you at the bar on Monday?"], agrees: true, case: painting without synonyms}
  - {turns: ["Who did you sell the picture to?"], has: David, case: painting without synonyms}
  - {turns: ["Did you buy a knife?"], agrees: false, case: painting without synonyms}
  - {turns: ["Did you drink tea?"], agrees: false, case: painting without synonyms}

a fact that denies in its own words gets no yes:
  - {turns: ["Do you have any debts?"], case: necklace, mode: lying, lacks: "yes"}
  - {turns: ["Do you have any debts?"], case: necklace, agrees: true}

his own life and words:
  - {turns: ["May I ask your name?"], mode: lying, has: Peter}
  - {turns: ["What did you use to do for a living?"], mode: lying, has: alarms}
  - {turns: ["Who else has a key to your toolbox?"], mode: lying, has: only key}
  - {turns: ["Did your firm do the gallery's alarm?"], mode: lying, has: may have}
  - {turns: ["What was in the parcel?"], mode: lying, has: drawing board}
  - {turns: ["Where is the painting now?"], mode: lying, act: unknown|answer, lacks: "mall, David"}
  - {turns: ["Do you own a gun?"], mode: lying, agrees: false, lacks: think}
  - {turns: ["Where were you on Wednesday at 8:15 pm?", "Who paid?"], mode: lying, has: first round}
  - turns: ["What did you do on Thursday at noon?", "Where was the bench?"]
    mode: lying
    has: lake|park
