engine_tests += {
}
