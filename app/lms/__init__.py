"""LTI 1.3: registering with an LMS, checking its launches, and sending marks back."""
