"""Reading a campaign. What a viewer is shown comes from `picture`, the one door out."""
