"""Tables, migrations, transactions and enqueueing."""
