records_sources = files(
)
