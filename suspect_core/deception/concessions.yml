# What he says round a change of story. His voice supplies the first sentence when he is caught.

# Before an account that no claim of his stands against. He has just made the first kind up.
fitting:
  - There's a simple explanation for that.
  - I can explain that.
  - That isn't what it looks like.
granting:
  - I don't deny it.
  - That's no secret.
  - There's nothing in that.
agreeing:
  - I don't deny it.
  - That's true enough.
owning:
  - I won't deny it.
  - I can hardly deny that.
  - Since you know, I'll admit it.

taking back:
  - I told you that {claim}, and I take that back.
  - I said that {claim}. That wasn't the truth of it.
  - I shouldn't have told you that {claim}.
taking back more:
  - The same goes for whatever else I said about it.
  - Nor should you rely on the rest of what I said about it.
taking back all:
  - I take back what I told you about it.
playing down: "{there}, but I only {deed}."
playing down at home: "As for what I did {time}, I only {deed}."
playing down again: "I {deed}, and that is all."

clean:
  - That's the worst of it. Ask me what you like now, and I'll tell you the truth.
  - Now you have it all. I won't hide anything else from you.

# When he is told what he said.
stands:
  - Yes, and I stand by it.
  - Yes, that's what I said.
taken back:
  - Yes, I said that, but I've taken it back.
true but unsaid:
  - I hadn't said so, but yes, that's right.
never said:
  - No, I never said that.
  - No, I said no such thing.
seen before:
  - You've shown me that already, and I've given you my answer.
  - I've seen that, and I have nothing more to say about it.
