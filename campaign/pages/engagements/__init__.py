"""An engagement's pages: its story and choices, its report, and the list of them all."""
