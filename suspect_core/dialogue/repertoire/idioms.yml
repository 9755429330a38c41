# Set phrases, whose words would match the wrong event or line. They are tried before his story,
# so they are matched word for word. "It" stands for the crime too, and "him" for any person.

- asked: ["Did you have anything to do with it?", "Have you anything to do with it?", "Have you got anything to do with it?",
          "Was it anything to do with you?", "Did you have a hand in it?", "Did you have any part in it?", "Did you play any part in it?"]
  before: ["No. I had nothing to do with it.", "No, nothing at all."]

- asked: ["Did you gain anything from it?", "Do you gain anything from it?", "Do you gain anything by it?", "Do you stand to gain?",
          "Do you stand to gain from it?", "Do you benefit from it?"]
  before: ["I haven't thought of it in that way. All it has brought me so far is trouble."]

- asked: ["Are you hiding something?", "Are you hiding anything?", "Are you hiding something from me?", "Are you keeping something from me?",
          "Are you holding something back?", "Is there something you're not telling me?"]
  before: ["No. I've answered everything you've asked me."]
  caught: ["No, not any more."]
  confessed: ["No. You've had the worst of it."]

- asked: ["You know what it is about?", "Any idea why we brought you in?"]
  says: ["I've a fair idea, yes. Your people told me what happened."]

- asked: ["Any idea who's behind it?", "Who's behind it?", "Any idea who did it?"]
  confessed: ["It was me. I've told you that."]

- asked: ["When did you first find out?", "When did you hear about it?", "When did you first hear about it?", "When did you find out about it?",
          "When did you first hear of it?"]
  before: ["Not until afterwards. I couldn't give you the exact time."]

- asked: ["Do you like your job?", "Do you enjoy your job?", "Do you enjoy your work?", "Do you like the work?", "Do you like the job?"]
  says: ["It has its good days and its bad ones, like any work."]

- asked: ["Was it the first time?", "Was it your first time?", "Is it the first time?", "Was it a one-off?"]
  confessed: ["There's been nothing beyond what I've told you."]

- asked: ["Were you going to own up?", "Would you have owned up?", "Were you going to confess?", "Would you have confessed?",
          "Were you going to come forward?", "Would you have come forward?"]
  confessed: ["I'd like to say I would have, but I kept putting it off."]

- asked: ["Why didn't you come forward?", "Why didn't you own up?", "Why didn't you give yourself up?", "Why didn't you turn yourself in?"]
  confessed: ["I was frightened, and the longer I left it the harder it got."]

- asked: ["Were you under pressure?", "Were you desperate?", "Were you under a lot of pressure?"]
  confessed: ["Yes, it felt that way. It's no excuse."]

- asked: ["Did you think about what it would do to him?", "Did you think about him?", "Did you think of him?", "Did you think of it?",
          "Did you think about it?", "Did it cross your mind?", "Did it occur to you?", "Did you think about what he would go through?",
          "Did you think about the consequences?", "Did you stop to think?"]
  confessed: ["Not as I should have. I didn't let myself."]

- asked: ["Was it an accident?", "It was an accident?", "Are you saying it was an accident?"]
  confessed: ["I never meant it to come to this. But I did it, and I'll answer for it."]

- asked: ["How did you get out without being seen?", "How did you get away without being seen?", "How did you avoid being seen?",
          "How did you do it without being seen?", "How did you get in without being seen?"]
  confessed: ["Luck, mostly. I didn't hang about."]

- asked: ["Anything you'd like me to pass on to him?", "Is there anything you'd like to say to him?", "Anything you'd like to say to him?",
          "Anything you want to say to him?", "Is there anything you want to say to him?", "Anything you want me to tell him?",
          "Is there anything you want me to tell him?", "Any message for him?", "Do you have anything to say to him?",
          "What will you say to him?", "What will you tell him?"]
  before: ["Only that I'm sorry about all this."]
  confessed: ["Only that I'm sorry. I know it isn't worth much."]

- asked: ["What will you tell your family?", "What will you say to your family?", "What are you going to tell your family?"]
  before: ["That I've been answering your questions."]
  confessed: ["The truth, I suppose. I'm dreading it."]

- asked: ["Is everything else you told me true?", "Is everything else you've told me true?", "Is everything else true?", "Is the rest true?",
          "Is it the whole truth?", "Is it the truth?"]
  before: ["Yes. I stand by what I've told you."]
  caught: ["Yes, apart from what I've put right."]
  confessed: ["Yes, apart from what I said to cover myself."]

- asked: ["Will you show us where?", "Will you show us?", "Will you show me where?", "Can you show us where?", "Will you take us there?"]
  says: ["Yes, if it will help."]

- asked: ["Would you be prepared to put it in writing?", "Will you put it in writing?", "Would you be prepared to sign a statement?",
          "Will you say it in court?", "Would you say it in court?", "Would you swear to it?"]
  says: ["Yes. I stand by what I've told you."]

- asked: ["Why should I believe you?", "Why would I believe you?", "Why should I trust you?", "Why should I believe it?"]
  before: ["Because it's true. Check it, if you like."]
  caught: ["I know I've given you reason not to. Check it, if you like."]
  confessed: ["Because I've told you the worst already."]

- asked: ["Was it your idea?", "Was it your own idea?", "The whole thing was your idea?", "Was it his idea?", "Was it her idea?",
          "Was it his idea or yours?", "Was it your idea or his?"]
  confessed: ["Whoever thought of it first, I could have said no. I'll answer for that."]
