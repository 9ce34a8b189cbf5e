"""Reading and checking content, and the effect language that both co-ops share."""
