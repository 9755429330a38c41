"""The cover story, the ledger of claims, and the layers that a liar thinks in."""
