# The first pronoun or determiner that a wording may have, for each kind of doer in a question.
doers:
  you: [you, u]
  someone: [anyone, anybody, someone, somebody, nobody, everyone, people]
  person: [he, she, they, the, your, his, her, their, a]
  thing: [it, that, this, there, anything, they, the, your, his, her, their, a, any]

# A phrase that ends with one of these is matched as "the money".
sums: [hundred, thousand, million, grand, quid, pound, euro, dollar, cash]
