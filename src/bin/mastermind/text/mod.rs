//! Results set out as plain text.

pub mod advice;
pub mod breakers;
pub mod chart;
pub mod grade_book;
pub mod layout;
pub mod makers;
pub mod reading;
pub mod report_names;
pub mod review;
pub mod solution;
pub mod statistics;
pub mod strategy_page;
pub mod worksheet;
