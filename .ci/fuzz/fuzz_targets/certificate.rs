//! The checker refuses a text in good order, or proves a total of at least a guess a secret.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    match mastermind_check::check_text(text) {
        Ok(proved) => assert!(proved["total"].as_u64() >= proved["secrets"].as_u64()),
        Err(refusal) => assert!(!refusal.message.contains(char::is_control)),
    }
});
