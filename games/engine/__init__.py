"""The playing engine: the AI levels and grading. Nothing else imports bgsage."""
