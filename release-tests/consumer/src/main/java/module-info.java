module consumer {
    requires io.dungeonsim.scoundrel;
}
