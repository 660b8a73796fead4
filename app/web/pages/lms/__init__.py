"""The pages under /lti, for an LMS and its administrator."""
