"""The tables in this process's memory, and what drives and watches them."""
