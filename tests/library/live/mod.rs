mod hall;
mod laptops;
mod records;
mod results;
mod tables;
