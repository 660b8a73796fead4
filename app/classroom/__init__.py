"""Classes, the lesson and pooled results. No Flask."""
