# palm_pdb.pl write FILE   makes a sample, of resources if FILE ends in .prc
# palm_pdb.pl dump FILE    describes FILE
use strict;
use warnings;
use Palm::PDB;
use Palm::Raw;

my ($command, $file) = @ARGV;

if ($command eq 'write') {
    my $pdb = Palm::Raw->new({name => "Caf\xE9", type => 'DATA', creator => 'Perl', version => 3});
    $pdb->{attributes}{Backup} = 1;
    $pdb->{appinfo} = 'app';
    $pdb->{sort} = 'sort';
    if ($file =~ /\.prc$/) {
        $pdb->{attributes}{resource} = 1;
        $pdb->append_Resource({type => 'Tbmp', id => 1000, data => 'picture'});
    } else {
        $pdb->{records} = [
            {id => 7,        category => 2, attributes => {private => 1}, data => 'one'},
            {id => 0xFFFFFF, category => 0, attributes => {},             data => 'two'},
            {id => 1,        category => 5, attributes => {dirty => 1},   data => 'three'}];
    }
    $pdb->Write($file);
} else {
    my $pdb = Palm::PDB->new;
    $pdb->Load($file);
    print join(' ', map { $pdb->{$_} // '-' } qw(name type creator version mtime appinfo sort)),
        $pdb->{attributes}{Backup} ? " backup\n" : "\n";
    for my $record (@{$pdb->{records}}) {
        my @flags = grep { $record->{attributes}{$_} } qw(dirty private);
        print join(' ', @$record{qw(id category)}, @flags, "'$record->{data}'"), "\n";
    }
}
