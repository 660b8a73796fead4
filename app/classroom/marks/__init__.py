"""The exit ticket: handing it in, marking it, and the explanations."""
