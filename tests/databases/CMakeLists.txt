# Database, .pdb files and the data folder. Perl's Palm::PDB is the independent check.
palmkvm_add_test(databases
  SOURCES data_folder_test.cpp database_test.cpp files_test.cpp hardship_test.cpp pdb_test.cpp
  LIBRARIES test_support palmkvm_replay)
