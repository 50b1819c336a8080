"""What people write and keep: variant files, records and Python sources."""
