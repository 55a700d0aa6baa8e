"""What span attributes mean, in each of the vocabularies that instrumentations use."""
